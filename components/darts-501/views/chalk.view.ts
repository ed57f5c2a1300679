import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { DARTS_A_VISIT } from '../../../core/darts/game-kind.ts';
import { currentLeg, currentScore, isSettled } from '../../../core/darts/match.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import { chalked } from '../../../core/darts/x01/score-leg.ts';
import type { X01Match } from '../../../core/darts/x01/turn.ts';
import { highScoreSoFar } from '../../../core/season/new-records.ts';
import type { Statistics } from '../../../core/season/statistics/types.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { messages } from '../messages/index.ts';

interface Chalk {
  match: X01Match;
  statistics: Statistics;
  /** The index of the visit being corrected. */
  correcting?: number;
  news: string;
  onCorrect(index: number): void;
}

/** Each side's column of visits, any of which can be corrected, over the records. */
export function chalkView(
  locale: string,
  { match, statistics, correcting, news, onCorrect }: Chalk,
): TemplateResult {
  const { highCheckouts, bestGames } = statistics;
  const visits = currentScore(x01, match).visits.map((visit, index) => ({
    ...chalked(visit),
    side: visit.side,
    index,
  }));
  const [left, right] = [0, 1].map((side) => visits.filter((visit) => visit.side === side));

  function cell(column: typeof visits, round: number): TemplateResult {
    if (round >= column.length) return html`<span></span>`;
    const { index, bust, points, remaining } = column[round];
    return html`<button
      aria-pressed=${index === correcting}
      ?disabled=${isSettled(currentLeg(match))}
      @click=${() => onCorrect(index)}
    >
      <b>${bust ? messages(locale)('bust') : points}</b>
      <span class=${classMap({ struck: round < column.length - 1 })}>${remaining}</span>
    </button>`;
  }
  const rounds = Array.from(
    { length: Math.max(left.length, right.length) },
    (_, round) => html`${cell(left, round)}<i>${(round + 1) * DARTS_A_VISIT}</i>${cell(right, round)}`,
  );
  return html`<div class="chalk" part="chalk">
    <div class="visits" tabindex="0" role="group" aria-label=${seasonMessages(locale)('visits')}>
      <div>${rounds}</div>
    </div>
    <p class="facts">
      <span>Hi-Sc <b>${highScoreSoFar(statistics, match) || '–'}</b></span>
      <span>HCO <b>${highCheckouts[0]?.value ?? '–'}</b></span>
      <b>${bestGames[0]?.value ?? '–'} ${'<>'} ${bestGames.at(-1)?.value ?? '–'}</b>
    </p>
    ${when(news, () => html`<b class="news">${news}</b>`)}
  </div>`;
}
