import type { Throw } from '../../../core/darts/board.ts';
import type { Visit } from '../../../core/darts/game-kind.ts';
import { messages } from '../messages/index.ts';

export const dartsText = (darts: Throw[]): string =>
  darts.map((dart) => (dart === 'miss' ? '0' : dart)).join(' ');

/** A visit as it was entered. */
export function visitText(locale: string, visit: Visit): string {
  if (Array.isArray(visit)) return dartsText(visit) || messages(locale)('noScore');
  return visit === 'bust' ? messages(locale)('bust') : `${visit}`;
}

/** A bed as a practice game asks for it, where any part of a number will do for its single. */
export const targetText = (locale: string, target: Throw): string =>
  target === 'SB' ? messages(locale)('bull') : target.replace('S', '');
