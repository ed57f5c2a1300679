import { groupBy } from '../../group-by.ts';
import type { Season } from '../../season/types.ts';
import { fixtureResults, isOpen } from '../results.ts';
import type { LeagueTable, TableRow } from '../table.ts';

export interface PlayOffs {
  /** For a seeded cup of teams, in the table's order. */
  entrants: string[][];
  /** What to question: the division's fixtures still to be decided, and teams that only their names put in order. */
  unplayed: number;
  level: TableRow[];
}

/** The teams from one row of a table to another, counted from 1. */
export function playOffs(season: Season, { rows }: LeagueTable, from = 1, to = rows.length): PlayOffs {
  const chosen = rows.slice(from - 1, to);
  const teams = new Set(rows.map(({ teamId }) => teamId));
  return {
    entrants: chosen.map(({ teamId }) => [teamId]),
    unplayed: fixtureResults(season).filter((result) => isOpen(result) && teams.has(result.fixture.home))
      .length,
    level: [...groupBy(rows, ({ place }) => place).values()]
      .filter((sharers) => sharers.length > 1 && sharers.some((row) => chosen.includes(row)))
      .flat(),
  };
}
