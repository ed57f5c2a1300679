// How far a long job has come, on standard error.
import { tell } from '../terminal.ts';

/** A job of fewer steps is over before anyone wonders. */
const FEWEST_STEPS = 20;
const REPORTS = 5;

/** `items.map(work)`, saying at each fifth of the way how many are done. */
export function mapWithProgress<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Result[] {
  const stride = Math.ceil(items.length / REPORTS);
  return items.map((item, index) => {
    if (items.length >= FEWEST_STEPS && index % stride === 0)
      tell(`${label}: ${index} of ${items.length} done`, 'dim');
    return work(item, index);
  });
}
