import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Tie } from '../../../core/league/cups/types.ts';
import { openTies, waitingTies } from '../../../core/live/calls.ts';
import type { Board } from '../../../core/live/messages.ts';
import type { Season } from '../../../core/season/types.ts';
import { pairingView } from '../../season/tables/league/fixtures.view.ts';
import { messages } from '../messages/index.ts';
import type { Maximum, Status } from '../session.ts';
import { boardView } from './board.view.ts';
import { standingsView } from './standings.view.ts';

export interface Screen {
  locale: string;
  theme?: string;
  status: Status;
  season?: Season;
  cupId?: string;
  boards: Board[];
  maximum?: Maximum;
}

const TIES_ANNOUNCED = 3;

/** With more than these, a phone's reader is given a short cut past them. */
const BOARDS_ON_A_PHONE = 2;
const MOST_ROWS = 4;

/** A television shows up to twelve boards at once, as large as it can. More could not be read, and go on further pages. */
function boardGrid(count: number): string {
  const columns = count < 3 ? 1 : count < 9 ? 2 : 3;
  return `--columns: ${columns}; --rows: ${Math.min(MOST_ROWS, Math.ceil(count / columns))}`;
}

function shortCutsView(locale: string): TemplateResult {
  const goTo = (part: 'boards' | 'standings'): TemplateResult => {
    const go = ({ target }: Event): void => {
      const night = (target as Element).closest('.frame')!.querySelector('.night')!;
      night.scrollTop = night.querySelector<HTMLElement>(`.${part}`)!.offsetTop;
    };
    return html`<button @click=${go}>${messages(locale)(part)}</button>`;
  };
  return html`<nav>${goTo('boards')}${goTo('standings')}</nav>`;
}

function nextView(locale: string, ties: Tie[]): unknown {
  if (!ties.length) return nothing;
  const pairing = (tie: Tie): TemplateResult =>
    pairingView(
      locale,
      tie.sides.map((side) => side!.name),
      tie,
    );
  return html`<h3>${messages(locale)('nextUp')}</h3>
    <ul class="pairings">
      ${ties.slice(0, TIES_ANNOUNCED).map(pairing)}
    </ul>`;
}

const maximumView = (locale: string, { name, board }: Maximum): TemplateResult =>
  html`<div class="maximum">
    <b>180</b><span>${name}</span><small>${messages(locale)('board', { number: board })}</small>
  </div>`;

function nightView({ locale, status, cupId, boards }: Screen, season: Season): TemplateResult {
  const t = messages(locale);
  const ties = openTies(season, cupId);
  const board = (shown: Board): unknown => {
    const tie = ties.find(({ id }) => id === shown.tie);
    return guard([locale, shown, tie], () => boardView(locale, shown, tie));
  };
  return html`<header>
      <h2>${season.settings.title}</h2>
      ${status === 'live' ? html`<span class="on-air">${t('live')}</span>` : nothing}
    </header>
    ${boards.length > BOARDS_ON_A_PHONE ? shortCutsView(locale) : nothing}
    <div class=${classMap({ night: true, quiet: !boards.length, stale: status !== 'live' })}>
      ${
        boards.length
          ? html`<div class="boards" tabindex="0" .style=${boardGrid(boards.length)}>
              ${repeat(boards, ({ device }) => device, board)}
            </div>`
          : html`<p class="no-boards">${t('noBoards')}</p>`
      }
      <div class="standings" part="standings" tabindex="0">
        ${nextView(locale, waitingTies(ties, boards))}
        ${guard([locale, season, cupId], () => standingsView(locale, season, cupId))}
      </div>
    </div>`;
}

export function screenView(screen: Screen): TemplateResult {
  const { locale, theme, status, season, maximum } = screen;
  return html`<div class="frame" part="frame" lang=${locale} data-theme=${theme ?? 'auto'}>
    ${status === 'live' ? nothing : html`<p class="notice" part="notice" role="status">${messages(locale)(status)}</p>`}
    ${season && nightView(screen, season)}
    <div role="status">${maximum && keyed(maximum, maximumView(locale, maximum))}</div>
  </div>`;
}
