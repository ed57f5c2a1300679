import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Tie } from '../../../core/league/cups/types.ts';
import type { Board } from '../../../core/live/messages.ts';
import { formatNumber } from '../../shared/translate.ts';
import { messages } from '../messages/index.ts';

const CRICKET_NUMBERS = ['20', '19', '18', '17', '16', '15', 'B'];
const MARK_PATHS = ['', 'M4 16 16 4', 'M4 16 16 4M4 4l12 12', 'M5 15 15 5M5 5l10 10M10 1a9 9 0 1 0 .01 0'];

const marksView = (marks: number[]): TemplateResult =>
  html`<div class="marks">
    ${marks.map(
      (count, index) =>
        html`<span role="img" aria-label="${CRICKET_NUMBERS[index]}: ${count}">
          ${CRICKET_NUMBERS[index]}<svg viewBox="0 0 20 20"><path d=${MARK_PATHS[Math.min(count, 3)]} /></svg>
        </span>`,
    )}
  </div>`;

function sideView(locale: string, board: Board, index: number): TemplateResult {
  const t = messages(locale);
  const { name, score, legs, sets, average, visits, marks } = board.sides[index];
  const hasSets = board.sides.some((side) => side.sets > 0) && board.matchWinner === null;
  const result =
    board.matchWinner === index ? t('matchWon') : board.winner === index ? t('legWon') : undefined;
  const isThrowing = board.thrower === index;
  const figure = t(marks ? 'marksARound' : 'average', {
    value: formatNumber(locale, average, marks ? 2 : 1),
  });
  return html`<div class=${classMap({ side: true, throwing: isThrowing, won: !!result })}>
    <div class="name">
      ${isThrowing ? html`<i role="img" aria-label=${t('toThrow')}></i>` : nothing}${name}
    </div>
    <div class="tally">
      ${hasSets ? html`<b>${sets}</b><small>${t('sets', { count: sets })}</small>` : nothing}
      <b>${legs}</b><small>${t('legs', { count: legs })}</small>
    </div>
    <div class="big">${result ? html`<em>${result}</em>` : score}</div>
    ${
      marks
        ? marksView(marks)
        : html`<ol class="visits">
            ${visits.map((visit) => html`<li>${visit ?? t('bust')}</li>`)}
          </ol>`
    }
    <small class="average">${average === null ? nothing : figure}</small>
  </div>`;
}

/** `tie` is the one that is on the board, or called to it. */
export function boardView(locale: string, board: Board, tie?: Tie): TemplateResult {
  const t = messages(locale);
  const [a, b] = tie?.sides.map((side) => side!.name) ?? [];
  const pairing = tie && html`<b>${t('versus', { a, b })}</b>`;
  const isOver = board.matchWinner !== null;
  return html`<section class="board" part="board" .style=${`--sides: ${Math.max(2, board.sides.length)}`}>
    <h3>
      ${t('board', { number: board.number })}
      ${isOver && pairing ? html`<span>${t('next')} ${pairing}</span>` : nothing}
    </h3>
    ${
      board.sides.length
        ? board.sides.map((_, index) => sideView(locale, board, index))
        : html`<p class="idle">${pairing ? html`<small>${t('nextHere')}</small>${pairing}` : t('free')}</p>`
    }
  </section>`;
}
