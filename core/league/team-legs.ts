// Teams by the legs of their players, for a season that has teams and no fixtures.
import { isSameName } from '../season/people.ts';
import { countedLegs } from '../season/statistics/legs.ts';
import { compareWinRecords, ranked, type Ranked } from '../season/statistics/places.ts';
import type { StatisticsOptions, WinRecord } from '../season/statistics/types.ts';
import type { Season } from '../season/types.ts';
import { divisionOf, teamOfPlayer, teamsOf } from './teams.ts';

/** A leg counts for the team that its player had at the time, whatever has become of them since. */
export function teamsByLegs(season: Season, options: StatisticsOptions = {}): Ranked<WinRecord>[] {
  const { division } = options;
  const teams = teamsOf(season).filter(
    (team) => !division || isSameName(divisionOf(season, team)?.name ?? '', division),
  );
  const rows = new Map(teams.map(({ id, name }) => [id, { name, wins: 0, losses: 0 }]));
  for (const { sides, winner, played } of countedLegs(season, options))
    sides.forEach(({ players: [player] }, side) => {
      const row = rows.get(teamOfPlayer(season, player, played)?.id ?? '');
      if (row) row[side === winner ? 'wins' : 'losses']++;
    });
  const records = [...rows.values()].map((row) => ({
    ...row,
    winRatio: row.wins / (row.wins + row.losses || 1),
  }));
  return ranked(records, compareWinRecords);
}
