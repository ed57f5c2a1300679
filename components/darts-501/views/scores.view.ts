import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { CRICKET_NUMBERS, MARKS_TO_CLOSE } from '../../../core/darts/cricket/kind.ts';
import { gameNameOf, isCricket, isPractice, type GameFormat } from '../../../core/darts/game-format.ts';
import { currentLeg } from '../../../core/darts/match.ts';
import { entrantOf } from '../../../core/season/statistics/legs.ts';
import type { Standing } from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { formatNumber } from '../../shared/translate.ts';
import { isCricketMatch, isX01Match, readings, type DartsMatch, type Reading } from '../games.ts';
import { messages } from '../messages/index.ts';
import { peopleOn, playerAt } from '../sides.ts';
import type { DartsState, SideState } from '../state.ts';
import { MOST_NAMED_COLUMNS } from './cricket.view.ts';
import { targetText } from './dart-names.ts';

interface Scores {
  season: Season;
  match: DartsMatch;
  state: DartsState;
  standings: readonly Standing[];
  /** These two are by side, and empty where there is none to show. */
  advice: unknown[];
  chances: unknown[];
}

const MOST_ACROSS = 4;

/** Round the clock it is the number to hit, and in cricket with no score, how many are closed. */
function bigFigure(locale: string, format: GameFormat, { score, target, marks }: Reading): string {
  if (gameNameOf(format) === 'clock' && target) return targetText(locale, target);
  if (isCricket(format) && format.scoring === 'noScore')
    return `${marks!.filter((count) => count === MARKS_TO_CLOSE).length}/${CRICKET_NUMBERS.length}`;
  return `${score}`;
}

/** The big scores. With more than two sides, only the thrower's advice shows, under them all. */
export function scoresView(
  locale: string,
  { season, match, state, standings, advice, chances }: Scores,
): TemplateResult {
  const t = messages(locale);
  const { target, format, sides } = match;
  const now = readings(match);
  const isCrowded = sides.length > 2;
  const isNumbered = isCricketMatch(match) && sides.length > MOST_NAMED_COLUMNS;
  const showsLegs =
    !isPractice(format) && sides.length > 1 && (target || state.sides.some(({ legs }) => legs));

  function nameView(name: string, side: number): TemplateResult {
    // Of partners, the one to throw is named first.
    const next = playerAt(season, match, side);
    const partners = peopleOn(season, sides[side]).filter((person) => person !== next);
    return html`<div
      class="name"
      .style=${`--letters:${(next?.name ?? name).length + (partners.length ? 6 : 2)}`}
    >
      ${when(sides.length > 1 && side === currentLeg(match).first, () => html`<span role="img" aria-label=${seasonMessages(locale)('first')}>•</span>`)}
      <b
        >${next && partners.length ? html`<u>${next.name}</u> & ${partners.map(({ name }) => name).join(' & ')}` : name}</b
      >
    </div>`;
  }

  function facts({ average, darts }: SideState, side: number): unknown[] {
    const { ladder } = now[side];
    if (ladder && 'attempts' in format)
      return [
        t('attempt', {
          target: ladder.target,
          attempt: Math.min(ladder.attempts + 1, format.attempts),
          attempts: format.attempts,
          visit: ladder.visits + 1,
        }),
      ];
    if (isPractice(format)) return [t('dartCount', { darts })];
    const id = isX01Match(match) && sides[side].players.length && entrantOf(season, sides[side]).id;
    const wins = standings.find((row) => row.id === id)?.wins;
    return [
      average !== null &&
        `${t(isCricketMatch(match) ? 'mpr' : 'averageShort')} ${formatNumber(locale, average, 2)}`,
      wins !== undefined && !isCrowded && t('winCount', { wins }),
      chances[side],
    ];
  }

  const count = (label: string, value: number): TemplateResult => html`<span>${label} <b>${value}</b></span>`;

  function sideView(own: SideState, side: number): TemplateResult {
    const { score } = now[side];
    const figure = bigFigure(locale, format, now[side]);
    const isLit =
      state.thrower === null
        ? side === state.winner || (isX01Match(match) && !score)
        : side === state.thrower;
    return html`<div class="side" part="side" aria-current=${isLit}>
      ${nameView(own.name, side)} ${when(isNumbered, () => html`<i class="column-number">${side + 1}</i>`)}
      <div class=${classMap({ score: true, long: figure.length > 3 })} part="score">${figure}</div>
      ${when(!isCrowded, () => html`<div class="advice">${advice[side]}</div>`)}
      ${when(showsLegs, () => html`<div class="tally">${when((target?.sets ?? 1) > 1, () => count(t('sets'), own.sets))} ${count(t('legs'), own.legs)}</div>`)}
      <div class="facts">
        ${facts(own, side)
          .filter(Boolean)
          .map((fact) => html`<span>${fact}</span> `)}
      </div>
    </div>`;
  }
  const rows = Math.ceil(sides.length / MOST_ACROSS);
  return html`<div
    class=${classMap({ scores: true, small: rows > 1 })}
    .style=${`--rows:${rows};--across:${Math.ceil(sides.length / rows)}`}
  >
    ${state.sides.map(sideView)}
    ${when(isCrowded, () => html`<div class="advice">${advice[state.thrower ?? -1]}</div>`)}
  </div>`;
}
