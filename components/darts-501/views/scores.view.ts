import { css, html, type TemplateResult } from 'lit';
import { checkoutRoutes, setUpShot } from '../../../core/darts/x01/checkouts.ts';
import type { Side } from '../../../core/darts/x01/leg.ts';
import { currentLeg } from '../../../core/darts/match.ts';
import { entrantOf } from '../../../core/season/statistics/legs.ts';
import { formatNumber } from '../../shared/translate.ts';
import type { Darts501 } from '../darts-501.ts';
import { openRoutes } from '../dialogs/main-menu.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { peopleOn, type SideState } from '../sides.ts';
import { turnsOf, type CoachedTurn } from '../turns.ts';

/** The coach's aim, or the usual checkout, or a set-up shot. */
function advice(host: Darts501, turn: CoachedTurn): unknown {
  const { coach, t } = host;
  const { remaining, dartsLeft, out } = turn;
  if (turn.mustOpen) return t('doubleIn');
  const coached = coach.advice(turn);
  if (coached) return coached;
  const routes = coach.favouriteFirst(checkoutRoutes(remaining, dartsLeft, out), turn.player);
  const text = routes[0]?.join(' ');
  const shot = !text && setUpShot(remaining, dartsLeft, out);
  if (shot) return `${shot.darts.join(' ')} → ${shot.leaves}`;
  return routes.length > 1
    ? html`<button @click=${() => openRoutes(host, turn.side)}>${text}*</button>`
    : text;
}

/** The two big scores. */
export function scoresView(host: Darts501): TemplateResult {
  const { scorer, coach, locale, t } = host;
  const { season, statistics } = scorer;
  const match = scorer.match!;
  const { sides, thrower } = host.state;
  const { first, winner } = currentLeg(match);
  const turns = turnsOf(season, match);
  const chances = turns[1] && coach.winChance(turns as [CoachedTurn, CoachedTurn], thrower as Side);

  function sideView({ name, remaining, average, legs, sets }: SideState, side: number): TemplateResult {
    const turn = turns[side] as CoachedTurn | undefined;
    const people = peopleOn(season, match.sides[side]);
    const id = people[0] && entrantOf(season, match.sides[side]).id;
    const wins = statistics.standings.find((row) => row.id === id)?.wins ?? 0;
    const score = turn?.remaining ?? remaining;
    // Of a pair, the one to throw is named first.
    const partner = turn && people.find((person) => person !== turn.player);
    const isLit = side === (thrower ?? winner) || !score;
    return html`<div class="side" part="side" aria-current=${isLit}>
      <div class="name">
        ${side === first ? html`<span role="img" aria-label=${seasonMessages(locale)('first')}>•</span>` : ''}
        <b>${partner ? html`<u>${turn.player!.name}</u> & ${partner.name}` : name}</b>
        ${id ? html`<span>${t('winCount', { wins })}</span>` : ''}
      </div>
      <div class="score ${score > 999 ? 'long' : ''}" part="score">${score}</div>
      <div class="advice">${turn && advice(host, turn)}</div>
      <div class="facts">
        ${match.target ? html`<b>${match.target.sets > 1 ? `${t('sets')} ${sets} · ` : ''}${t('legs')} ${legs}</b>` : ''}
        <span>Ø ${formatNumber(locale, average, 2)}</span>

        ${chances ? html`<span>${chances[side]}</span>` : ''}
      </div>
    </div>`;
  }
  return html`<div class="scores">${sides.map(sideView)}</div>`;
}

export const scoresStyles = css`
  .scores {
    grid-area: scores;
    display: flex;
    gap: 6px;
  }
  .side {
    flex: 1;
    min-width: 0;
    overflow: clip;
    border: 3px solid #fff2;
    border-radius: 10px;
    color: var(--dim);
    text-align: center;
  }
  .name,
  .facts {
    display: flex;
    gap: 0 0.5em;
    align-items: baseline;
    padding: 0.15em 0.4em;
    white-space: nowrap;
  }
  .name {
    font-size: min(1em, 3.4cqw, var(--score) / 5);
  }
  .name b {
    flex: 1;
    overflow: hidden;
    font: 700 1.45em/1.3 var(--serif);
    text-align: left;
    text-overflow: ellipsis;
  }
  .facts {
    flex-wrap: wrap;
    justify-content: space-evenly;
    font-size: max(12px, 0.62 * var(--advice));
  }
  .side[aria-current='true'] {
    border-color: var(--yellow);
    color: #fff;
  }
  .side[aria-current='true'] .name {
    background: var(--yellow);
    color: #1b1a14;
  }
  .score {
    display: flex;
    justify-content: center;
    font-size: var(--score);
    font-weight: 700;
    line-height: 0.95;
    letter-spacing: -0.03em;
    /* The grain of chalk. */
    mask:
      repeating-linear-gradient(112deg, #000 0 2px, #0009 3px 4px, #000 5px 9px, #0007 10px),
      repeating-linear-gradient(23deg, #000a 0 1px, #0000 2px 5px);
  }
  .long {
    margin: 0 -14%;
    scale: 0.78 1;
  }
  .advice {
    height: 1.3em;
    color: var(--yellow);
    font-size: var(--advice);
    font-weight: 700;
    white-space: nowrap;
  }
  [aria-current='false'] .advice {
    color: inherit;
  }
  .slate .advice button {
    margin: -22px 0;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
  }
  @media (forced-colors: active) {
    .side[aria-current='false'] {
      border-color: Canvas;
    }
  }
`;
