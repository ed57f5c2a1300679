import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { adviceOnHeld, costOf, projectedScore } from '../../../core/yahtzee/choices.ts';
import type { Game } from '../../../core/yahtzee/game.ts';
import type { Advice, Choice } from '../../../core/yahtzee/solver/strategy.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Language, Translator } from '../messages/index.ts';
import { rowName } from '../wording.ts';
import { smallDice } from './dice.view.ts';

export const costText = ({ t, locale }: Language, cost: number): string =>
  cost ? `−${formatNumber(locale, cost, cost < 0.1 ? 3 : 1)}` : `★ ${t('best')}`;

export function choiceView(t: Translator, game: Game, choice: Choice): unknown {
  if ('score' in choice) return t('take', { row: rowName(t, game, choice.score) });
  return choice.keep.length ? [t('keep'), ' ', smallDice(choice.keep)] : t('rollAll');
}

export const progressView = (t: Translator, progress = 0): TemplateResult =>
  html`<label>${t('solving')}<progress value=${progress}></progress></label>`;

export const choicesTable = (language: Language, game: Game, advice: readonly Advice[]): TemplateResult =>
  html`<table>
    ${advice.map(
      (choice) =>
        html`<tr>
          <td class="text">${choiceView(language.t, game, choice)}</td>
          <td>${costText(language, costOf(choice, advice))}</td>
        </tr>`,
    )}
  </table>`;

/** The best choice, the final score that it leads to, and what the dice now held would cost. */
export function hintView(language: Language, game: Game, advice: readonly Advice[]): TemplateResult {
  const { t } = language;
  const [best] = advice;
  const own = game.held.length ? adviceOnHeld(game, advice) : undefined;
  return html`${when(game.dice.length, () => html`<b>★ ${choiceView(t, game, best)}</b>`)}
    <span>
      ${t('projected', { points: projectedScore(game, best) })}
      ${when(own, (own) => `· ${t('yourHold', { cost: costText(language, costOf(own, advice)) })}`)}
    </span>`;
}

const RUNNERS_UP = 4;

/** The best few choices, where there is room for them. */
export const runnersUpView = (language: Language, game: Game, advice?: readonly Advice[]): TemplateResult =>
  html`<div class="runners-up">
    ${when(advice && game.dice.length, () => choicesTable(language, game, advice!.slice(0, RUNNERS_UP)))}
  </div>`;
