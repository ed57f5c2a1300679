import type { Terms } from '../../../core/darts/match.ts';
import type { Format } from '../../../core/darts/x01/format.ts';
import { formatName } from '../../../core/season/statistics/notation.ts';
import { messages } from '../messages/index.ts';
import type { Choices } from '../stored/choices.ts';

/** The number in "first to 2" or "best of 3", which both need two wins. */
export const countAsPut = (length: Choices['length'], wins: number): number =>
  length === 'bestOf' ? wins * 2 - 1 : wins;

/** `301 DI/DO · First to 3 Legs`. */
export function gameName(
  locale: string,
  { format, target }: Terms<Format>,
  length: Choices['length'] = 'firstTo',
): string {
  const t = messages(locale);
  const { legs, sets = 1 } = target ?? {};
  if (!legs) return `${formatName(format)} · ${t('singleLegs')}`;
  const count =
    sets > 1 ? `${countAsPut(length, sets)} ${t('sets')}` : `${countAsPut(length, legs)} ${t('legs')}`;
  return `${formatName(format)} · ${t(length)} ${count}`;
}
