// The tables beside the standings: matches, head to head, and which other formats have been played.
import type { Format } from '../../darts/x01/format.ts';
import { sameFormat } from '../live-games.ts';
import { activePeople, nameKey } from '../people.ts';
import type { Season } from '../types.ts';
import {
  compareNames,
  contestedLegs,
  countedLegs,
  entrantOf,
  isInDivision,
  isListed,
  isPairs,
} from './legs.ts';
import { finishedMatches } from './matches.ts';
import { compareWinRecords, ranked, winRatioOf } from './places.ts';
import type { MatchRecord, StatisticsOptions } from './types.ts';

export function divisionsOf(season: Season): string[] {
  const names = activePeople(season).flatMap((person) => person.division ?? []);
  return [...new Map(names.map((name) => [nameKey(name), name])).values()].sort(compareNames);
}

export interface OtherTable {
  format: Format;
  pairs: boolean;
  games: number;
}

/** The formats, and the pairs games, that have a table of their own, the most played first. */
export function otherTables(season: Season, { asOf }: StatisticsOptions = {}): OtherTable[] {
  const own = { format: season.settings.format, pairs: false, games: 0 };
  const tables = [own];
  for (const game of contestedLegs(season, asOf)) {
    const [{ format }, pairs] = [game, isPairs(game)];
    const table = tables.find((known) => known.pairs === pairs && sameFormat(known.format, format));
    if (table) table.games++;
    else tables.push({ format, pairs, games: 1 });
  }
  return tables.slice(1).sort((a, b) => b.games - a.games);
}

/** Whole matches of the format and the size of side chosen: by win ratio, wins, then leg difference. */
export function matchTable(season: Season, options: StatisticsOptions = {}): MatchRecord[] {
  const rows = new Map<string, Omit<MatchRecord, 'rank' | 'winRatio'>>();
  for (const { sides, legsWon, winner } of finishedMatches(season, countedLegs(season, options)))
    sides.forEach((players, side) => {
      const entrant = entrantOf(season, { players });
      if (!isListed(entrant) || !isInDivision(entrant, options.division)) return;
      const row = rows.get(entrant.id) ?? {
        name: entrant.name,
        wins: 0,
        draws: 0,
        losses: 0,
        legDifference: 0,
      };
      row[winner === null ? 'draws' : winner === side ? 'wins' : 'losses']++;
      row.legDifference += legsWon[side] - legsWon[1 - side];
      rows.set(entrant.id, row);
    });
  return ranked(
    [...rows.values()].map((row) => ({ ...row, winRatio: winRatioOf(row.wins, row.draws, row.losses) })),
    (a, b) => compareWinRecords(a, b) || b.legDifference - a.legDifference,
  );
}

/** Legs won, by the winner's id and then the loser's. */
export function headToHead(season: Season, options?: StatisticsOptions): Map<string, Map<string, number>> {
  const table = new Map<string, Map<string, number>>();
  for (const { sides, winner } of countedLegs(season, options)) {
    const [winnerId, loserId] = [
      entrantOf(season, sides[winner]).id,
      entrantOf(season, sides[1 - winner]).id,
    ];
    const wins = table.get(winnerId) ?? new Map<string, number>();
    table.set(winnerId, wins.set(loserId, (wins.get(loserId) ?? 0) + 1));
  }
  return table;
}
