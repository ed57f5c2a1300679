// An import goes on past a bad row, to name them all at once.
import { Refusal } from '../refusal.ts';
import type { Problem } from './shapes/reading.ts';
import type { Place } from './tables/table.ts';

export function problemOf({ sheet, line }: Place, error: unknown): Problem {
  if (error instanceof Refusal) return { sheet, line, refusal: error };
  throw error;
}

/** Reads each row. One that is refused is left out, and added to `problems`. */
export const readEach = <Row extends Place, Value>(
  rows: readonly Row[],
  problems: Problem[],
  read: (row: Row) => Value | Value[],
): Value[] =>
  rows.flatMap((row) => {
    try {
      return read(row);
    } catch (error) {
      problems.push(problemOf(row, error));
      return [];
    }
  });

/** In the file's order, each said once. One answer mends every ambiguous date, so that is asked once in all. */
export function tidyProblems(problems: readonly Problem[]): Problem[] {
  const seen = new Set<string>();
  return problems
    .toSorted((a, b) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || a.line - b.line)
    .filter(({ sheet, line, refusal: { code, values } }) => {
      const key = code === 'ambiguousDate' ? code : JSON.stringify([sheet, line, code, values]);
      return !seen.has(key) && seen.add(key);
    });
}
