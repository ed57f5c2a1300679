import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { sum } from '../../../core/sum.ts';
import { computerToMove, isOver, type Game } from '../../../core/yahtzee/game.ts';
import type { Advice } from '../../../core/yahtzee/solver/strategy.ts';
import { button } from '../../shared/controls.ts';
import type { Language, Translator } from '../messages/index.ts';
import { newsOf, promptOf, turnAndRoll, type Situation } from '../wording.ts';
import { hintView, progressView } from './advice.view.ts';

interface StatusProps {
  situation: Situation;
  advice?: readonly Advice[];
  coachOn: boolean;
  /** How far the solver is, while it works. */
  progress?: number;
  onHint(): void;
}

function heading(t: Translator, game: Game): string {
  if (isOver(game)) return t('gameOver');
  return turnAndRoll(t, game) + (game.dice.length ? ` · ${t('sum', { points: sum(game.dice) })}` : '');
}

/** Where the game stands, what has just happened, and what the coach says. */
export function statusView(
  language: Language,
  { situation, advice, coachOn, progress, onHint }: StatusProps,
): TemplateResult {
  const { t } = language;
  const { game, entry } = situation;
  const hint = advice && !entry ? hintView(language, game, advice) : undefined;
  const isSolving = progress !== undefined && (coachOn || computerToMove(game));
  return html`<div class="status">
    <small>${heading(t, game)}</small>
    <p>${newsOf(language, situation) || (hint || isSolving ? nothing : promptOf(t, situation))}</p>
    ${when(isSolving, () => progressView(t, progress))}
    <div aria-live="polite">${hint && game.dice.length ? button(hint, onHint, 'hint') : hint}</div>
  </div>`;
}
