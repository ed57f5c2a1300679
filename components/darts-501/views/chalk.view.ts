import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { DARTS_A_VISIT } from '../../../core/darts/game-kind.ts';
import { currentLeg, isSettled } from '../../../core/darts/match.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { isCricketMatch, read, scoredLeg, type DartsMatch } from '../games.ts';
import { messages } from '../messages/index.ts';
import type { BoardRecord } from '../records.ts';
import { visitText } from './dart-names.ts';

interface Chalk {
  match: DartsMatch;
  records: BoardRecord[];
  /** The index of the visit being corrected. */
  correcting?: number;
  news: string;
  /** Drawn beside the columns. */
  aside?: unknown;
  onCorrect(index: number): void;
}

/** Each side's column of visits, any of which can be corrected, over the records. */
export function chalkView(
  locale: string,
  { match, records, correcting, news, aside, onCorrect }: Chalk,
): TemplateResult {
  const leg = currentLeg(match);
  const visits = scoredLeg(match).visits.map((visit, index) => ({ ...visit, index }));
  const columns = match.sides.map((_, side) => visits.filter((visit) => visit.side === side));
  const isDuel = columns.length === 2;

  function cell(column: typeof visits, round: number): TemplateResult {
    if (round >= column.length) return html`<span></span>`;
    const { index, bust, points, scores, side } = column[round];
    const left = html`<span class=${classMap({ struck: round < column.length - 1 })}
      >${read(match.format, scores[side]).score}</span
    >`;
    return html`<button
      aria-pressed=${index === correcting}
      ?disabled=${isSettled(leg)}
      @click=${() => onCorrect(index)}
    >
      ${isCricketMatch(match) ? visitText(locale, leg.visits[index]) : html`<b>${bust ? messages(locale)('bust') : points}</b> ${left}`}
    </button>`;
  }
  const rounds = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, round) =>
    columns
      .map((column) => cell(column, round))
      .toSpliced(isDuel ? 1 : 0, 0, html`<i>${(round + 1) * DARTS_A_VISIT}</i>`),
  );
  return html`<div class="chalk" part="chalk">
    <div class="visits" tabindex="0" role="group" aria-label=${seasonMessages(locale)('visits')}>
      <div
        class=${classMap({ duel: isDuel, crowded: columns.length > 3 })}
        .style=${`--sides:${columns.length}`}
      >
        ${rounds}
      </div>
    </div>
    ${aside}
    <p class="facts">${records.map(([label, value]) => html`<span>${label} <b>${value}</b></span> `)}</p>
    ${when(news, () => html`<b class="news">${news}</b>`)}
  </div>`;
}
