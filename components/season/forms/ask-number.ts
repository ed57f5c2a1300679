import type { Darts501 } from '../../darts-501/darts-501.ts';
import { openForm } from './form.ts';

type Range = readonly [least: number, most: number];

export const isWithin = (value: unknown, [least, most]: Range): boolean =>
  /^\d+$/.test(`${value}`.trim()) && Number(value) >= least && Number(value) <= most;

/** Asks for a whole number in a range. The form shows any sentence that `take` throws. */
export function askNumber(
  host: Darts501,
  title: string,
  [least, most]: Range,
  take: (number: number) => unknown,
): void {
  const range = host.t('range', { least, most });
  openForm(host, title, [{ name: 'number', label: range, type: 'numeric' }], ({ number }) => {
    if (!isWithin(number, [least, most])) throw range;
    return take(+number);
  });
}
