// A card in the user's language.
import type { NightLine } from '../../../core/league/night/card.ts';
import { lengthOf } from '../../../core/league/night/play.ts';
import type { Feat, Score } from '../../../core/league/types.ts';
import { sideName } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { joinFacts } from '../../season/describe.ts';
import { gameName } from '../views/game-name.ts';
import { nightMessages } from './messages/index.ts';
import { named } from './sheet.ts';

export const scoreText = (locale: string, score: Score): string =>
  score.map((points) => points.toLocaleString(locale)).join('–');

export const namesText = (season: Season, side: readonly string[]): string =>
  sideName(season, { players: named(side) });

/** `Pairs · 501 · Best of 3 legs`. */
export function lineText(locale: string, { rule }: NightLine): string {
  const t = nightMessages(locale);
  return joinFacts(
    t((['singles', 'pairs'] as const)[rule.players - 1] ?? 'aSide', { count: rule.players }),
    gameName(locale, { format: rule.game, target: lengthOf(rule.legs) }),
    rule.worth !== 1 && t('worth', { worth: rule.worth.toLocaleString(locale) }),
    rule.ifLevel && t('ifLevel'),
  );
}

export const featText = (
  locale: string,
  { kind, value, count = 1 }: Pick<Feat, 'kind' | 'value' | 'count'>,
): string =>
  (kind === 'maximum' ? '180' : nightMessages(locale)(`${kind}Feat`, { value })) +
  (count > 1 ? ` ×${count}` : '');
