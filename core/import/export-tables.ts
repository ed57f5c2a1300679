// The tables that a season can be exported as, and what each cannot hold.
import { listsOf, rulesOf } from '../season/lists.ts';
import { allLegs, liveGames } from '../season/live-games.ts';
import { activePeople } from '../season/people.ts';
import type { Person, Season } from '../season/types.ts';
import { cardRows, fixtureRows, rosterRows } from './league/write-tables.ts';
import { fitsARow, resultRows } from './results/write-leg.ts';

/** `lists` are the season's lists whose records a table has. */
export const EXPORT_TABLES = {
  legs: { rows: resultRows, lists: [] },
  roster: { rows: rosterRows, lists: ['teams', 'divisions', 'venues'] },
  fixtures: { rows: fixtureRows, lists: ['teams', 'divisions', 'fixtures', 'scores'] },
  cards: { rows: cardRows, lists: ['teams', 'divisions', 'fixtures', 'scores', 'cardLines'] },
} satisfies Record<string, { rows: (season: Season) => string[][]; lists: string[] }>;

export type ExportTable = keyof typeof EXPORT_TABLES;

/** These are judged record by record, or are no part of the league. */
const NOT_COUNTED = ['players', 'links', 'games', 'legs', 'columnChoices'];

export interface Omissions {
  /** Legs with no row: of cricket, larger sides, practice or against the computer; or all, in a table not of legs. */
  legs: number;
  /** Pairs' legs that have a row, without each player's own figures. */
  shares: number;
  /** Legs that have a row, without the 180s that were written beside them. */
  maximums: number;
  /** Those who are yet to play, in a table of legs. */
  players: Person[];
  /** Whole lists, each with what one of its records is called. */
  lists: { noun: string; count: number }[];
}

export function omissionsOf(season: Season, table: ExportTable): Omissions {
  const legs = table === 'legs' ? liveGames(season).filter(fitsARow) : [];
  const sides = legs.map((leg) => leg.sides);
  const contested = allLegs(season).filter((leg) => leg.counts !== 'nothing');
  const ids = new Set([...legs, ...contested].flatMap((leg) => leg.sides.flatMap(({ players }) => players)));
  const held: string[] = [...NOT_COUNTED, ...EXPORT_TABLES[table].lists];
  return {
    legs: allLegs(season).length - legs.length,
    shares: sides.filter((both) => both.some(({ byPlayer }) => byPlayer)).length,
    maximums: sides.filter((both) => both.some(({ maximums }) => maximums)).length,
    players:
      table === 'legs'
        ? activePeople(season).filter(({ records }) => !records.some(({ id }) => ids.has(id)))
        : [],
    lists: [...listsOf(season)].flatMap(([name, records]) => {
      const count = records.filter(({ removed }) => !removed).length;
      return count && !held.includes(name) ? { noun: rulesOf(name).noun, count } : [];
    }),
  };
}
