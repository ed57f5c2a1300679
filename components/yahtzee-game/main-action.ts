import { isOver } from '../../core/yahtzee/game.ts';
import { openReview } from './dialogs/review.ts';
import type { YahtzeeGame } from './yahtzee-game.ts';

/** What the big button and Space do just now. */
export function mainAction(host: YahtzeeGame): [label: string, act: () => void] {
  const { session, pad, t } = host;
  if (isOver(session.game)) return [t('review'), () => openReview(host)];
  if (session.resumed) return [t('resume'), () => session.resume()];
  if (session.level) return [t('skip'), () => host.computers.skip()];
  return [t('roll'), () => (pad.isInUse ? pad.add() : session.play({ roll: true }))];
}
