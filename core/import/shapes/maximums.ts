// The 180s that a row of results gives each side.
import { MOST_MAXIMUMS } from '../../season/limits.ts';
import { plainDigits } from '../columns/cell-kinds.ts';
import { importRefusal } from '../refusal.ts';
import { isBlank } from '../results/values.ts';

/** The winner's and the loser's, each where it is told. */
export type Maximums = (number | undefined)[];

export function readMaximums(...cells: (string | undefined)[]): Maximums {
  return cells.map((text = '') => {
    if (isBlank(text)) return undefined;
    const count = Number(plainDigits(text));
    if (Number.isInteger(count) && count >= 0 && count <= MOST_MAXIMUMS) return count;
    throw importRefusal('notMaximums', { text });
  });
}
