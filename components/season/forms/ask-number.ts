import type { FormContext } from './context.ts';
import { seasonMessages } from '../messages/index.ts';
import { openForm } from './form.ts';

type Range = readonly [least: number, most: number];

export const isWithin = (value: unknown, [least, most]: Range): boolean =>
  /^\d+$/.test(`${value}`.trim()) && Number(value) >= least && Number(value) <= most;

/** Asks for a whole number in a range. The form shows any sentence that `take` throws. */
export function askNumber(
  ui: FormContext,
  title: string,
  [least, most]: Range,
  take: (number: number) => void,
): void {
  const range = seasonMessages(ui.locale)('range', { least, most });
  openForm(ui, title, [{ name: 'number', label: range, type: 'numeric' }], ({ number }) => {
    if (!isWithin(number, [least, most])) throw range;
    take(+number);
  });
}
