// What the table shows when play stops: no move left, the review of a loss, and a cleared board.
import { html, nothing, type TemplateResult } from 'lit';
import { isDailyDeal } from '../../../core/mahjongg/daily.ts';
import type { Game, Position } from '../../../core/mahjongg/types.ts';
import { button, closeButton } from '../../shared/controls.ts';
import type { TileSet } from '../art/tile-sets.ts';
import type { Command, Commands } from '../commands.ts';
import type { Review } from '../controllers/review.ts';
import type { Translator } from '../messages/index.ts';
import { summaryOf, timeText } from '../names.ts';
import type { Honours } from '../records.ts';
import { faceView } from './face.view.ts';

interface EndingProps {
  t: Translator;
  locale: string;
  tileSet: TileSet;
  game: Game;
  position: Position;
  outcome?: Honours | 'shown';
  commands: Commands;
  review: Review;
}

/** The red dragon, the bird and the green dragon, which greet a winner. */
const LUCKY_FACES = [31, 9, 32];
const SPARKS = 28;

const buttonsOf = (...commands: Command[]): TemplateResult[] =>
  commands
    .filter(({ disabled }) => !disabled)
    .map(({ label, run }, index) => button(label, run, index ? '' : 'primary'));

const stuckView = (t: Translator, { review, undo, again, reshuffle }: Commands): TemplateResult =>
  html`<div class="panel stuck row">
    <h2>${t('stuck')}</h2>
    ${buttonsOf(review, undo, again, reshuffle)}
  </div>`;

function reviewView(t: Translator, locale: string, review: Review): TemplateResult {
  const { text, trap } = review.shown!;
  return html`<div class="panel review row">
    <p>${text}</p>
    <button data-focus @click=${() => (trap.length ? review.showMove() : review.showTrap())}>
      ${t(trap.length ? 'theMove' : 'why')}
    </button>
    ${button(t('replay'), () => review.replay(), 'primary')} ${closeButton(locale, () => review.close())}
  </div>`;
}

/** What a win has made, a line each. */
function honourLines(t: Translator, { elapsedMs, helped }: Game, honours: Honours = {}): string[] {
  const { isFirst, bestMs, streak = 0, isLongestStreak, days } = honours;
  const best = bestMs && t(elapsedMs < bestMs ? 'newBest' : 'oldBest', { time: timeText(bestMs) });
  return [
    days && t('dayStreak', { count: days }),
    isFirst && t('firstWin'),
    best,
    streak > 1 && t(isLongestStreak ? 'longestStreak' : 'streak', { count: streak }),
    helped && t('wonHelped'),
  ].filter((line) => typeof line === 'string');
}

function sparkView(index: number): TemplateResult {
  const style = `--turn:${index / SPARKS}turn;--reach:${-30 - ((index * 7) % 5) * 7}cqmax;background:hsl(${index * 47} 85% 62%)`;
  return html`<i class="spark" .style=${style}></i>`;
}

function wonView(props: EndingProps): TemplateResult {
  const { t, tileSet, game, outcome, commands } = props;
  const { newDeal, again, layouts, today, puzzles, statistics, share } = commands;
  const wasShown = outcome === 'shown';
  const others = game.puzzle ? [puzzles] : isDailyDeal(game) ? [today, statistics] : [layouts, statistics];
  return html`${Array.from({ length: wasShown ? 0 : SPARKS }, (_, index) => sparkView(index))}
    <div class="won">
      <div class="tiles">
        ${LUCKY_FACES.map((face) => html`<span class="tile">${faceView(t, tileSet, face)}</span>`)}
      </div>
      <h2>${summaryOf(t, props)}</h2>
      ${wasShown ? nothing : honourLines(t, game, outcome).map((line) => html`<p>${line}</p>`)}
      <div class="row">${buttonsOf(newDeal, ...others, wasShown ? again : share)}</div>
    </div>`;
}

export function endingView(props: EndingProps): unknown {
  const { t, locale, position, commands, review } = props;
  if (review.shown) return reviewView(t, locale, review);
  if (position.status === 'stuck') return stuckView(t, commands);
  return position.left ? nothing : wonView(props);
}
