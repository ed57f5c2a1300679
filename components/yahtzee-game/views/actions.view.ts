import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { FACES } from '../../../core/yahtzee/dice.ts';
import { whyNoRoll, type Game } from '../../../core/yahtzee/game.ts';
import { button, iconButton } from '../../shared/controls.ts';
import type { Translator } from '../messages/index.ts';
import type { MainAction } from '../session.ts';
import { die } from './dice.view.ts';

interface ActionsProps {
  game: Game;
  mainAction: MainAction;
  isReplay: boolean;
  onMainAction(): void;
  onNewGame(): void;
  onEndReplay(): void;
}

/** The big button, and any other way on. */
export function actionsView(t: Translator, props: ActionsProps): TemplateResult {
  const { game, mainAction, isReplay, onMainAction, onNewGame, onEndReplay } = props;
  const offersNewGame = !isReplay && (mainAction === 'resume' || mainAction === 'review');
  const isSpent = mainAction === 'roll' && !!whyNoRoll(game);
  // The second click of a double click would spend another roll.
  const onClick = (event: MouseEvent): unknown => event.detail > 1 || onMainAction();
  return html`<div class="actions">
    ${when(isReplay, () => button(t('backToReview'), onEndReplay))}
    ${when(offersNewGame, () => button(t('newGame'), onNewGame))}
    <button part="roll" data-focus aria-disabled=${isSpent} @click=${onClick}>${t(mainAction)}</button>
  </div>`;
}

/** The keys for real dice, which take the big button's place. */
export const padView = (
  t: Translator,
  { onFace, onRubOut }: { onFace(face: number): void; onRubOut(): void },
): TemplateResult =>
  html`<div class="actions pad">
    ${FACES.map(
      (face) =>
        html`<button part="roll" data-focus aria-label=${t('keyFace', { face })} @click=${() => onFace(face)}>
          ${die(face)}
        </button>`,
    )}
    ${iconButton(t('rubOut'), 'M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6', onRubOut)}
  </div>`;
