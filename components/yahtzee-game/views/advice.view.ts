import { html, type TemplateResult } from 'lit';
import { costOf, heldDice } from '../../../core/yahtzee/choices.ts';
import { cardAt } from '../../../core/yahtzee/game.ts';
import type { Advice, Choice } from '../../../core/yahtzee/solver/strategy.ts';
import { formatNumber } from '../../shared/translate.ts';
import { rowName } from '../wording.ts';
import type { YahtzeeGame } from '../yahtzee-game.ts';
import { smallDice } from './dice.view.ts';

export const costText = ({ t, locale }: YahtzeeGame, cost: number): string =>
  cost ? `−${formatNumber(locale, cost, cost < 0.1 ? 3 : 1)}` : `★ ${t('best')}`;

export function choiceView(host: YahtzeeGame, choice: Choice): unknown {
  if ('score' in choice) return host.t('take', { row: rowName(host, choice.score) });
  return choice.keep.length ? [host.t('keep'), ' ', smallDice(choice.keep)] : host.t('rollAll');
}

export const progressView = ({ t, coach }: YahtzeeGame): TemplateResult =>
  html`<label>${t('solving')}<progress value=${coach.progress ?? 0}></progress></label>`;

export const choicesTable = (host: YahtzeeGame, advice: readonly Advice[]): TemplateResult =>
  html`<table>
    ${advice.map(
      (choice) =>
        html`<tr>
          <td class="text">${choiceView(host, choice)}</td>
          <td>${costText(host, costOf(choice, advice))}</td>
        </tr>`,
    )}
  </table>`;

/** The best choice, the final score that it leads to, and what the dice now held would cost. */
export function hintView(host: YahtzeeGame, advice: readonly Advice[]): TemplateResult {
  const { t } = host;
  const { game } = host.session;
  const own = advice.find((choice) => 'keep' in choice && `${choice.keep}` === `${heldDice(game)}`);
  return html`${game.dice.length ? html`<b>★ ${choiceView(host, advice[0])}</b>` : ''}
    <span>
      ${t('projected', { points: cardAt(game).total + advice[0].expected })}
      ${own && game.held.length ? `· ${t('yourHold', { cost: costText(host, costOf(own, advice)) })}` : ''}
    </span>`;
}
