// Fixtures and cups by name, with no id to look up: what `report --json` holds, and what a screen draws.
import type { CupView, Tie } from '../league/cups/types.ts';
import { fixtureResults, type FixtureStatus } from '../league/results.ts';
import { divisionOf, teamById, teamName } from '../league/teams.ts';
import type { Day, End, Score } from '../league/types.ts';
import type { Season } from '../season/types.ts';

export interface FixtureSummary {
  id: string;
  date: Day | null;
  division: string | null;
  home: string;
  away: string;
  status: FixtureStatus;
  score: Score | null;
}

export interface TieSummary extends Pick<Tie, 'id' | 'status' | 'date'> {
  /** `null` for a bye, or a side not yet known. */
  sides: (string | null)[];
  score: Score | null;
  winner: End | null;
}

type GroupFigure = 'played' | 'won' | 'drawn' | 'lost' | 'for' | 'against' | 'points';

export interface GroupSummary {
  letter: string;
  rows: (Record<GroupFigure, number> & { name: string; isThrough: boolean })[];
  ties: TieSummary[];
}

export interface CupSummary {
  name: string;
  winner: string | null;
  groups: GroupSummary[];
  /** Ties 2n and 2n + 1 lead to tie n of the next round, once that has been drawn. */
  rounds: TieSummary[][];
}

/** By date. `asOf` leaves out the results of later days. */
export const fixtureSummaries = (season: Season, asOf?: Day): FixtureSummary[] =>
  fixtureResults(season).map(({ fixture: { id, home, away }, date, status, score }) => ({
    id,
    date,
    division: divisionOf(season, teamById(season, home))?.name ?? null,
    home: teamName(season, home),
    away: teamName(season, away),
    ...(asOf && date && date > asOf && score ? { status: 'due', score: null } : { status, score }),
  }));

/** Puts each tie beside the one whose winner its own winner meets, as a bracket has them. */
export function inBracketOrder(rounds: readonly Tie[][]): Tie[][] {
  const ordered = [...rounds];
  for (let round = rounds.length - 1; round > 0; round--)
    if (ordered[round].every(({ from }) => from))
      ordered[round - 1] = ordered[round].flatMap(({ from }) => from!.map((tie) => rounds[round - 1][tie]));
  return ordered;
}

const tieSummary = ({ id, status, date, sides, score, winner }: Tie): TieSummary => ({
  id,
  status,
  date,
  sides: sides.map((side) => side?.name ?? null),
  score,
  winner,
});

export const cupSummary = ({ cup, winner, groups, rounds }: CupView): CupSummary => ({
  name: cup.name,
  winner: winner?.name ?? null,
  groups: groups.map(({ letter, rows, ties }) => ({
    letter,
    rows: rows.map(({ entrant, ...figures }) => ({ name: entrant.name, ...figures })),
    ties: ties.map(tieSummary),
  })),
  rounds: inBracketOrder(rounds).map((ties) => ties.map(tieSummary)),
});
