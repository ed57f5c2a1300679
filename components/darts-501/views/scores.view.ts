import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { currentLeg } from '../../../core/darts/match.ts';
import type { X01Match } from '../../../core/darts/x01/turn.ts';
import { entrantOf } from '../../../core/season/statistics/legs.ts';
import type { Standing } from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { formatNumber, formatPercent } from '../../shared/translate.ts';
import { coachMessages } from '../coach/messages/index.ts';
import { messages } from '../messages/index.ts';
import { peopleOn, type PlayerTurn } from '../sides.ts';
import type { DartsState, SideState } from '../state.ts';

interface Scores {
  season: Season;
  match: X01Match;
  state: DartsState;
  standings: readonly Standing[];
  /** These three are by side, and empty where there is none to show. */
  turns: PlayerTurn[];
  advice: unknown[];
  chances: (number | null)[];
}

/** The big scores. */
export function scoresView(
  locale: string,
  { season, match, state, standings, turns, advice, chances }: Scores,
): TemplateResult {
  const t = messages(locale);
  const { target } = match;

  function nameView(name: string, side: number): TemplateResult {
    const people = peopleOn(season, match.sides[side]);
    const id = people.length ? entrantOf(season, match.sides[side]).id : undefined;
    const wins = standings.find((row) => row.id === id)?.wins ?? 0;
    // Of partners, the one to throw is named first.
    const next = turns.at(side)?.player;
    const partners = people.filter((person) => person !== next).map((person) => person.name);
    return html`<div class="name">
      ${when(side === currentLeg(match).first, () => html`<span role="img" aria-label=${seasonMessages(locale)('first')}>•</span>`)}
      <b>${next && partners.length ? html`<u>${next.name}</u> & ${partners.join(' & ')}` : name}</b>
      ${when(id, () => html`<span>${t('winCount', { wins })}</span>`)}
    </div>`;
  }

  const chanceText = (chance: number | null): string =>
    coachMessages(locale)('chance', { chance: chance === null ? '–' : formatPercent(locale, chance) });

  function sideView({ name, remaining, average, legs, sets }: SideState, side: number): TemplateResult {
    const score = turns.at(side)?.remaining ?? remaining;
    const isLit = side === (state.thrower ?? state.winner) || !score;
    const setsText = (target?.sets ?? 1) > 1 ? `${t('sets')} ${sets} · ` : '';
    return html`<div class="side" part="side" aria-current=${isLit}>
      ${nameView(name, side)}
      <div class=${classMap({ score: true, long: score > 999 })} part="score">${score}</div>
      <div class="advice">${advice[side]}</div>
      <div class="facts">
        ${when(target, () => html`<b>${setsText}${t('legs')} ${legs}</b>`)}
        <span>Ø ${formatNumber(locale, average, 2)}</span>
        ${when(chances.length, () => html`<span>${chanceText(chances[side])}</span>`)}
      </div>
    </div>`;
  }
  return html`<div class="scores">${state.sides.map(sideView)}</div>`;
}
