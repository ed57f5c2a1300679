// The order of a table's rows, and their places.
import { compareNames } from './legs.ts';
import type { WinRecord } from './types.ts';

export type Ranked<Row> = Row & { rank: number };

/** By win ratio, then more wins. */
export const compareWinRecords = (a: WinRecord, b: WinRecord): number =>
  b.winRatio - a.winRatio || b.wins - a.wins;

/** A draw is half a win. 0 with nothing played. */
export const winRatioOf = (wins: number, draws: number, losses: number): number =>
  (wins + draws / 2) / (wins + draws + losses) || 0;

/** Sorts the rows and numbers them from 1. Those level share a place: a name orders the rows, never the places. */
export function ranked<Row extends { name: string }>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): Ranked<Row>[] {
  let rank = 0;
  return rows
    .toSorted((a, b) => compare(a, b) || compareNames(a.name, b.name))
    .map((row, index, sorted) => {
      if (!index || compare(sorted[index - 1], row)) rank = index + 1;
      return { ...row, rank };
    });
}
