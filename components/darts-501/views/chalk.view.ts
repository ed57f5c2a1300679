import { css, html, type TemplateResult } from 'lit';
import { currentLeg, scoreOf, seat } from '../../../core/darts/match.ts';
import type { Darts501 } from '../darts-501.ts';
import { isLevelContest } from '../season-link.ts';
import { seasonMessages } from '../../season/messages/index.ts';

/** Each side's column of visits, any of which can be corrected, over the records. */
export function chalkView({ scorer, entry, caller, locale, t }: Darts501): TemplateResult {
  const match = scorer.match!;
  const leg = currentLeg(match);
  const { visits } = scoreOf(match);
  const { highScores, highCheckouts, bestGames } = scorer.statistics;
  const perRound = match.sides.length;
  const live = isLevelContest(match) ? visits.map(({ points }) => points) : [];

  function cell(round: number, side: number): TemplateResult {
    const index = round * perRound + seat(leg, side);
    const visit = side < perRound && visits[index];
    if (!visit) return html`<span></span>`;
    return html`<button
      aria-pressed=${index === entry.correcting}
      ?disabled=${leg.winner !== undefined}
      @click=${() => entry.correct(index)}
    >
      <b>${visit.bust ? t('bust') : visit.points}</b>
      <span class=${visits[index + perRound] ? 'struck' : ''}>${visit.remaining}</span>
    </button>`;
  }
  const rounds = Array.from({ length: Math.ceil(visits.length / perRound) }, (_, round) => round);
  return html`<div class="chalk" part="chalk">
    <div class="visits" tabindex="0" role="group" aria-label=${seasonMessages(locale)('visits')}>
      <div>${rounds.map((round) => html`${cell(round, 0)}<i>${round * 3 + 3}</i>${cell(round, 1)}`)}</div>
    </div>
    <p class="facts">
      <span>Hi-Sc <b>${Math.max(highScores[0]?.value ?? 0, ...live) || '–'}</b></span>
      <span>HCO <b>${highCheckouts[0]?.value ?? '–'}</b></span>
      <b>${bestGames[0]?.value ?? '–'} ${'<>'} ${bestGames.at(-1)?.value ?? '–'}</b>
    </p>
    ${caller.news && html`<b class="news">${caller.news}</b>`}
  </div>`;
}

export const chalkStyles = css`
  .chalk {
    grid-area: chalk;
    display: flex;
    flex-direction: column;
    contain: strict;
  }
  /* Reversed, so that it rests on the latest visit without any scrolling by script. */
  .visits {
    flex: 1 1 0;
    display: flex;
    flex-direction: column-reverse;
    overflow: auto;
    border-bottom: 2px solid #fff4;
    scrollbar-width: thin;
  }
  .visits div {
    flex: 1 0 auto;
    display: grid;
    grid-template-columns: 1fr 2.4em 1fr;
    align-content: start;
    background: linear-gradient(90deg, #fff4 2px, #0000 0 calc(100% - 2px), #fff4 0) center / 2.4em no-repeat;
  }
  .visits i {
    place-self: center;
    color: var(--dim);
    font-size: 0.8em;
  }
  .slate .visits button {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    padding: 0;
    border: 0;
    font: 1.25em/1.5 var(--serif);
    font-variant-numeric: lining-nums;
    opacity: 1;
  }
  .slate .visits [aria-pressed='false'] {
    background: none;
  }
  [aria-pressed='false'] .struck {
    color: var(--dim);
    text-decoration: line-through 1px;
  }
  .news {
    position: absolute;
    inset: auto 0 0;
    padding: 0.2em;
    border-radius: 8px;
    background: var(--yellow);
    color: #1b1a14;
    font: 700 1.4em var(--serif);
    text-align: center;
    pointer-events: none;
    animation: news 0.2s;
  }
  @keyframes news {
    0% {
      scale: 0.5;
    }
  }
`;
