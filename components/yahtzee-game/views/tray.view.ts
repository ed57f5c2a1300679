import { html, type TemplateResult } from 'lit';
import { sum } from '../../../core/sum.ts';
import { FACES } from '../../../core/yahtzee/dice.ts';
import { isOver, whyNoRoll } from '../../../core/yahtzee/game.ts';
import { button, iconButton } from '../../shared/controls.ts';
import { openChoices } from '../dialogs/choices.ts';
import { openReview } from '../dialogs/review.ts';
import { openSetup } from '../dialogs/setup.ts';
import { mainAction } from '../main-action.ts';
import { momentOf, newsOf, promptOf } from '../wording.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';
import { choicesTable, hintView, progressView } from './advice.view.ts';
import { diceView, die } from './dice.view.ts';

function whereabouts(host: YahtzeeGame): string {
  const { game } = host.session;
  if (isOver(game)) return host.t('gameOver');
  return momentOf(host, game) + (game.dice.length ? ` · ${host.t('sum', { points: sum(game.dice) })}` : '');
}

function statusView(host: YahtzeeGame): TemplateResult {
  const { coach, pad, session } = host;
  const advice = !pad.entry && coach.advice;
  const isSolving = coach.progress !== undefined && (session.notes.coachOn || session.level);
  return html`<div class="status">
    <small>${whereabouts(host)}</small>
    <p>${newsOf(host) || (advice || isSolving ? '' : promptOf(host))}</p>
    ${isSolving ? progressView(host) : ''}
    <div aria-live="polite">
      ${
        advice && session.game.dice.length
          ? button(hintView(host, advice), () => openChoices(host), 'hint')
          : (advice && hintView(host, advice)) || ''
      }
    </div>
  </div>`;
}

const padView = ({ t, pad }: YahtzeeGame): TemplateResult =>
  html`<div class="actions pad">
    ${FACES.map(
      (face) =>
        html`<button
          part="roll"
          data-focus
          aria-label=${t('keyFace', { face })}
          @click=${() => pad.add(face)}
        >
          ${die(face)}
        </button>`,
    )}
    ${iconButton(t('rubOut'), 'M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6', () => pad.rubOut())}
  </div>`;

function actionsView(host: YahtzeeGame): TemplateResult {
  const { t, session } = host;
  const { game, resumed, level, isReplay } = session;
  const [label, act] = mainAction(host);
  // The second click of a double click would spend another roll.
  const onClick = (event: MouseEvent): unknown => event.detail > 1 || act();
  return html`<div class="actions">
    ${isReplay ? button(t('backToReview'), () => openReview(host)) : ''}
    ${!isReplay && (resumed || isOver(game)) ? button(t('newGame'), () => openSetup(host)) : ''}
    <button part="roll" data-focus aria-disabled=${!resumed && !level && !!whyNoRoll(game)} @click=${onClick}>
      ${label}
    </button>
  </div>`;
}

/** The dice, with what is said about them and the buttons that throw them. */
export function trayView(host: YahtzeeGame): TemplateResult {
  const { pad, session, coach } = host;
  return html`<div class="tray">
    ${statusView(host)} ${diceView(host)}
    ${pad.isInUse && !session.resumed ? padView(host) : actionsView(host)}
    <div class="runners-up" ?hidden=${!session.notes.coachOn}>
      ${coach.advice && session.game.dice.length ? choicesTable(host, coach.advice.slice(0, 4)) : ''}
    </div>
  </div>`;
}
