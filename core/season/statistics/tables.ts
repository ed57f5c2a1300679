// The tables beside the standings: teams, matches, head to head, and which other formats have been played.
import { matchScore } from '../../darts/match-score.ts';
import type { Format } from '../../darts/x01/format.ts';
import { sameFormat } from '../live-games.ts';
import { activePeople, nameKey } from '../people.ts';
import type { Game, Season } from '../types.ts';
import {
  compareNames,
  contestedLegs,
  countedLegs,
  entrantOf,
  isInDivision,
  isPairs,
  type Entrant,
} from './legs.ts';
import { compareWinRecords } from './statistics.ts';
import { ratio } from './tally.ts';
import type { Standing, StatisticsOptions, WinRecord } from './types.ts';

/** Adds up the wins and losses of each name, and ranks the names. */
function rankByWins(results: readonly Omit<WinRecord, 'winRatio'>[]): WinRecord[] {
  const rows = new Map<string, WinRecord>();
  for (const result of results) {
    const key = nameKey(result.name);
    const { name = result.name, ...sum } = rows.get(key) ?? { wins: 0, losses: 0 };
    const [wins, losses] = [sum.wins + result.wins, sum.losses + result.losses];
    rows.set(key, { name, wins, losses, winRatio: ratio(wins, wins + losses) ?? 0 });
  }
  return [...rows.values()].sort(compareWinRecords);
}

/** Each team's legs: those of its players, summed. */
export const teamTable = (standings: readonly Standing[]): WinRecord[] =>
  rankByWins(standings.flatMap((row) => (row.team ? { ...row, name: row.team } : [])));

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

/** The winner and loser of a match; nothing while it is unfinished or level. */
function decideMatch(season: Season, legs: Game[]): Entrant[] {
  const entrants = legs[0].sides.map((side) => entrantOf(season, side));
  const legWinners = legs.map(({ sides, winner }) =>
    entrantOf(season, sides[winner]).id === entrants[0].id ? 0 : 1,
  );
  const { winner } = matchScore(legWinners, entrants.length, legs[0].match!);
  return winner === null ? [] : [entrants[winner], entrants[1 - winner]];
}

/** Matches won and lost, of any format. Legs of one match id between other players are another match. */
export function matchTable(season: Season, { asOf, division }: StatisticsOptions = {}): WinRecord[] {
  const matches = new Map<string, Game[]>();
  for (const game of contestedLegs(season, asOf)) {
    if (!game.match) continue;
    const key = [game.match.id, game.sides.map((side) => entrantOf(season, side).id).sort()].join();
    if (!matches.get(key)?.push(game)) matches.set(key, [game]);
  }
  return rankByWins(
    [...matches.values()].flatMap((legs) =>
      decideMatch(season, legs).flatMap((entrant, losses) =>
        entrant.removed || !isInDivision(entrant, division)
          ? []
          : { name: entrant.name, wins: 1 - losses, losses },
      ),
    ),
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
