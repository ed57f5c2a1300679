// The kinds of x01 game, and which totals and finishes each allows.
import { DARTS, isDouble, points, type Throw } from '../board.ts';

export interface Format {
  start: number;
  in: 'straight' | 'double';
  out: 'straight' | 'double' | 'master';
}
export type Out = Format['out'];

export const STANDARD_FORMAT: Format = { start: 501, in: 'straight', out: 'double' };

/** Whether a leg may end on this dart. A master out takes a double or a treble. */
export const closes = (dart: Throw, out: Out): boolean =>
  out === 'straight' || isDouble(dart) || (out === 'master' && dart[0] === 'T');

const NEVER = 4;
const tables: Partial<Record<Out, number[]>> = {};

/** For each total, the fewest darts that make it with the last of them closing. */
function fewestDartsTable(out: Out): number[] {
  const fewest = Array<number>(181).fill(NEVER);
  for (let total = 1; total <= 180; total++)
    for (const dart of DARTS) {
      const rest = total - points(dart);
      if (rest > 0) fewest[total] = Math.min(fewest[total], fewest[rest] + 1);
      else if (rest === 0 && closes(dart, out)) fewest[total] = 1;
    }
  return fewest;
}

/** Whether `darts` darts or fewer can finish. `mustOpen`: in a double-in game, nothing is scored yet. */
export function canFinish(remaining: number, darts = 3, out: Out = 'double', mustOpen = false): boolean {
  if (!mustOpen) return (tables[out] ??= fewestDartsTable(out))[remaining] <= darts;
  return DARTS.some(
    (dart) =>
      isDouble(dart) && (points(dart) === remaining || canFinish(remaining - points(dart), darts - 1, out)),
  );
}

/** Whether three darts can make this total. Opening on a double allows just the totals that can end on one. */
export const isPossibleTotal = (total: number, mustOpen = false): boolean =>
  total === 0 || canFinish(total, 3, mustOpen ? 'double' : 'straight');
