import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { sum } from '../../../core/sum.ts';
import { computerToMove, type Game } from '../../../core/yahtzee/game.ts';
import { button } from '../../shared/controls.ts';
import type { Language, Translator } from '../messages/index.ts';
import { newsOf, promptOf, tipOf, turnAndRoll, type Situation } from '../wording.ts';
import type { Action } from './actions.view.ts';
import { hintView, progressView, type Hint } from './advice.view.ts';

interface StatusProps {
  situation: Situation;
  /** What sets this game apart. */
  occasion?: string;
  advice?: readonly Hint[];
  /** The score that the coach plays to beat. */
  target?: number;
  /** Games that the player may have meant to play instead. */
  offers: readonly Action[];
  coachOn: boolean;
  /** How far the solver is, while it works. */
  progress?: number;
  onHint(): void;
}

function heading(t: Translator, game: Game): string {
  return turnAndRoll(t, game) + (game.dice.length ? ` · ${t('sum', { points: sum(game.dice) })}` : '');
}

/** Where the game stands, what has just happened, and what the coach says. */
export function statusView(
  language: Language,
  { situation, occasion, advice, target, offers, coachOn, progress, onHint }: StatusProps,
): TemplateResult {
  const { t } = language;
  const { game, entry } = situation;
  const hint = advice && !entry ? hintView(language, game, advice, target) : undefined;
  const isSolving = progress !== undefined && (coachOn || computerToMove(game));
  const tip = hint ? undefined : tipOf(t, situation);
  return html`<div class="status">
    <small>${when(occasion, () => [html`<b>${occasion}</b>`, ' · '])}${heading(t, game)}</small>
    <p>${newsOf(language, situation) || (hint || tip || isSolving ? nothing : promptOf(t, situation))}</p>
    ${when(tip, () => html`<p class="tip" role="status">${tip}</p>`)}
    ${offers.map(({ label, run }) => button(label, run, 'offer'))}
    ${when(isSolving, () => progressView(t, progress))}
    <div aria-live="polite">${hint && button(hint, onHint, 'hint')}</div>
  </div>`;
}
