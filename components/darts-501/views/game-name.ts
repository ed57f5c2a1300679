import type { GameFormat } from '../../../core/darts/game-format.ts';
import type { Terms } from '../../../core/darts/match.ts';
import { formatText, joinFacts } from '../../season/describe.ts';
import { messages } from '../messages/index.ts';
import type { Choices } from '../stored/choices.ts';

/** The number in "first to 2" or "best of 3", which both need two wins. */
export const countAsPut = (length: Choices['length'], wins: number): number =>
  length === 'bestOf' ? wins * 2 - 1 : wins;

/** `301 DI/DO · First to 3 legs`. */
export function gameName(
  locale: string,
  { format, target = {} }: Pick<Terms<GameFormat>, 'format' | 'target'>,
  length: Choices['length'] = 'bestOf',
): string {
  const t = messages(locale);
  const { legs, sets = 1, allLegs } = target;
  const count = legs && countAsPut(length, sets > 1 ? sets : legs);
  return joinFacts(
    formatText(locale, format),
    count
      ? `${t(length)} ${t(sets > 1 ? 'setCount' : 'legCount', { count })}`
      : allLegs && t('legCount', { count: allLegs }),
  );
}
