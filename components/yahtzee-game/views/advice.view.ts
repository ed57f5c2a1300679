import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { adviceOnHeld, bestForScore, costOf, projectedScore } from '../../../core/yahtzee/choices.ts';
import type { Game } from '../../../core/yahtzee/game.ts';
import type { Advice, Choice } from '../../../core/yahtzee/solver/strategy.ts';
import type { WinAdvice } from '../../../core/yahtzee/winning/strategy.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Language, Translator } from '../messages/index.ts';
import { rowName } from '../wording.ts';
import { smallDice } from './dice.view.ts';

/** It has a chance while the coach plays to win. */
export type Hint = Advice & Partial<Pick<WinAdvice, 'chance' | 'exact'>>;

export const lossText = (locale: string, cost: number): string =>
  cost ? `−${formatNumber(locale, cost, cost < 0.1 ? 3 : 1)}` : formatNumber(locale, 0);

export const chanceText = (locale: string, chance: number): string =>
  chance.toLocaleString(locale, { style: 'percent', minimumFractionDigits: 1 });

/** A choice's chance, or else the points that it gives up. The best has a star. */
export function figureText({ t, locale }: Language, choice: Hint, advice: readonly Hint[]): string {
  if (choice.chance !== undefined)
    return (choice === advice[0] ? '★ ' : '') + chanceText(locale, choice.chance);
  const cost = costOf(choice, advice);
  return cost ? lossText(locale, cost) : `★ ${t('best')}`;
}

export const legendOf = (t: Translator, [{ chance }]: readonly Hint[]): string =>
  t(chance === undefined ? 'pointsLegend' : 'chanceLegend');

export function choiceView(t: Translator, game: Game, choice: Choice): unknown {
  if ('score' in choice) return t('take', { row: rowName(t, game, choice.score) });
  return choice.keep.length ? [t('keep'), ' ', smallDice(choice.keep)] : t('rollAll');
}

export const progressView = (t: Translator, progress = 0): TemplateResult =>
  html`<label>${t('solving')}<progress value=${progress}></progress></label>`;

export function choicesTable(
  language: Language,
  game: Game,
  advice: readonly Hint[],
  most?: number,
): TemplateResult {
  const { t, locale } = language;
  const hasChances = advice[0].chance !== undefined;
  const forScore = [bestForScore(advice)];
  return html`<table>
    <thead>
      <tr>
        <th class="text">${t('choice')}</th>
        ${when(hasChances, () => html`<th>${t('winChance')}</th>`)}
        <th>${t('lost')}</th>
      </tr>
    </thead>
    ${advice.slice(0, most).map(
      (choice) =>
        html`<tr>
          <td class="text">${choiceView(t, game, choice)}</td>
          <td>${figureText(language, choice, advice)}</td>
          ${when(hasChances, () => html`<td>${lossText(locale, costOf(choice, forScore))}</td>`)}
        </tr>`,
    )}
  </table>`;
}

/** Says so when the best chance is not the best score. */
function tradeOffView({ t, locale }: Language, game: Game, advice: readonly Hint[]): unknown {
  const forScore = bestForScore(advice);
  const cost = costOf(advice[0], [forScore]);
  if (!cost) return '';
  const values = { points: lossText(locale, cost).slice(1), chance: chanceText(locale, forScore.chance!) };
  return html`<small class="trade-off">${choiceView(t, game, forScore)} ${t('tradeOff', values)}</small>`;
}

/** The best choice, what it leads to, and how the dice now held compare. */
export function hintView(
  language: Language,
  game: Game,
  advice: readonly Hint[],
  target?: number,
): TemplateResult {
  const { t, locale } = language;
  const [best] = advice;
  const own = game.held.length ? adviceOnHeld(game, advice) : undefined;
  const chance = best.chance !== undefined && (best.exact ? '' : '≈ ') + chanceText(locale, best.chance);
  const outlook = chance
    ? t(target === undefined ? 'toWin' : 'toBeat', { chance, target: target ?? 0 })
    : t('projected', { points: projectedScore(game, best) });
  return html`${when(game.dice.length, () => html`<b>★ ${choiceView(t, game, best)}</b>`)}
    <span
      >${outlook}
      ${when(own, (own) => `· ${t('yourHold', { cost: figureText(language, own, advice) })}`)}</span
    >
    ${tradeOffView(language, game, advice)}`;
}

const RUNNERS_UP = 4;

/** The best few choices, where there is room for them. */
export const runnersUpView = (language: Language, game: Game, advice?: readonly Hint[]): TemplateResult =>
  html`<div class="runners-up">
    ${when(advice && game.dice.length, () => choicesTable(language, game, advice!, RUNNERS_UP))}
  </div>`;
