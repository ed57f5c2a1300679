// The card: the teams' score over its lines and feats, and what to do next.
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import type { NightCard, NightLine } from '../../../core/league/night/card.ts';
import type { PlayerFeat } from '../../../core/league/players/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { leagueTableMessages } from '../../season/tables/league/messages/index.ts';
import { button } from '../../shared/controls.ts';
import { nightMessages } from './messages/index.ts';
import { featText, lineText, namesText, scoreText } from './wording.ts';

export interface CardAction {
  label: string;
  /** Without it the action is done, and only says so. */
  act?: () => unknown;
}

interface ShownCard {
  season: Season;
  card: NightCard;
  feats: PlayerFeat[];
  /** The first that can be done is Enter's. */
  actions: CardAction[];
  /** The number of the line being typed. */
  typed: number;
  onLine(line: number): void;
  onMore(): void;
}

/** `Red Lion 3–2 Plough`. */
export const teamsScoreView = (
  locale: string,
  { teams, score }: Pick<NightCard, 'teams' | 'score'>,
): TemplateResult =>
  html`<span>${teams[0]}</span> <b>${scoreText(locale, score)}</b> <span>${teams[1]}</span>`;

function lineView(locale: string, { season, typed, onLine }: ShownCard, line: NightLine): TemplateResult {
  const t = nightMessages(locale);
  const { sides, legs, score, winner, forfeitedBy, isDue } = line;
  const side = (end: number): TemplateResult =>
    html`<span class=${winner === end ? 'winner' : ''}>
      ${forfeitedBy === end ? html`<i>${t('forfeited')}</i>` : namesText(season, sides[end])}
    </span>`;
  const middle = forfeitedBy === undefined ? legs : score;
  return html`<button
    class=${classMap({ 'card-line': true, due: isDue, dialled: typed === line.line })}
    ?disabled=${!isDue && !score}
    @click=${() => onLine(line.line)}
  >
    <small><b>${line.line}</b> ${lineText(locale, line)}</small>
    ${side(0)}
    <b>${middle ? scoreText(locale, middle) + (score ? '' : '…') : leagueTableMessages(locale)('versus')}</b>
    ${side(1)}
  </button>`;
}

function statusText(
  locale: string,
  { status, written, isConfirmed, isFinished, fixture }: NightCard,
): string {
  const t = nightMessages(locale);
  if (status === 'void' || status === 'walkover') return leagueTableMessages(locale)(status);
  if (isConfirmed) return t(fixture.tie ? 'inCup' : 'inTable');
  if (written) return t('written', { score: scoreText(locale, written) });
  return isFinished ? t('toConfirm') : '';
}

export function cardView(locale: string, shown: ShownCard): TemplateResult {
  const t = nightMessages(locale);
  const { card, feats, actions, onMore } = shown;
  const next = actions.find(({ act }) => act);
  const actionView = (action: CardAction): TemplateResult =>
    html`<button class=${action === next ? 'primary' : ''} ?disabled=${!action.act} @click=${action.act}>
      ${action.label}
    </button>`;
  return html`<div class="night-card" part="card">
    <header>
      <h2 class="teams-score">${teamsScoreView(locale, card)}</h2>
      <small role="status">${statusText(locale, card)}</small>
    </header>
    <div class="card-body">
      ${when(
        feats.length,
        () =>
          html`<p class="card-feats">
            ${feats.map((feat) => html`<span>${feat.name} <b>${featText(locale, feat)}</b></span>`)}
          </p>`,
      )}
      <div class="card-lines" .style=${`--rows:${Math.ceil(card.lines.length / 2)}`}>
        ${card.lines.map((line) => lineView(locale, shown, line))}
      </div>
    </div>
    <div class="row">${actions.map(actionView)} ${button(t('more'), onMore, 'card-more')}</div>
    <small class="key-help">${t('cardKeys')}</small>
  </div>`;
}
