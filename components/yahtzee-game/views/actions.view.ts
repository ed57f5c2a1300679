import { html, nothing, type TemplateResult } from 'lit';
import { FACES } from '../../../core/yahtzee/dice.ts';
import { whyNoRoll, type Game } from '../../../core/yahtzee/game.ts';
import { button, iconButton } from '../../shared/controls.ts';
import type { Translator } from '../messages/index.ts';
import type { MainAction } from '../session.ts';
import { die } from './dice.view.ts';

export interface Action {
  label: string;
  run(): unknown;
}

interface ActionsProps {
  game: Game;
  mainAction: MainAction;
  /** The other ways on, before the big button. */
  others: readonly Action[];
  onMainAction(): void;
}

export function actionsView(
  t: Translator,
  { game, mainAction, others, onMainAction }: ActionsProps,
): TemplateResult {
  const isSpent = mainAction === 'roll' && !!whyNoRoll(game);
  const rollsLeft = mainAction === 'roll' ? t('rollsLeft', { count: game.rollsLeft }) : nothing;
  // The second click of a double click would spend another roll.
  const onClick = (event: MouseEvent): unknown => event.detail > 1 || onMainAction();
  return html`<div class="actions">
    ${others.map(({ label, run }) => button(label, run))}
    <button part="roll" data-focus data-left=${rollsLeft} aria-disabled=${isSpent} @click=${onClick}>
      ${t(mainAction)}
    </button>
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
