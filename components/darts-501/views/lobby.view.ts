import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { when } from 'lit/directives/when.js';
import type { Terms } from '../../../core/darts/match.ts';
import type { Format } from '../../../core/darts/x01/format.ts';
import type { Person, Season } from '../../../core/season/types.ts';
import type { MenuItem } from '../../season/forms/menu.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { button } from '../../shared/controls.ts';
import { messages } from '../messages/index.ts';
import { pairing } from '../sides.ts';
import { LINE_UPS, type Choices, type LineUp } from '../stored/choices.ts';
import { gameName } from './game-name.ts';
import { keyButton } from './key-button.ts';

/** Who is picked so far, and the ways to change that. */
interface Picking {
  people: Person[];
  picked: string[];
  /** A player's number that could still go on, or 0. */
  typed: { value: number };
  terms: Terms<Format>;
  isReady: boolean;
  pick(id: string): void;
  press(key: string): void;
}

interface Offers {
  season: Season;
  choices: Choices;
  needsExport: boolean;
  resumeItems: MenuItem[];
  opponentItem: MenuItem;
  onLineUp(lineUp: LineUp): void;
  onSetUp(): void;
  onAddPlayers(): void;
  onExport(): void;
}

export function lobbyView(locale: string, picking: Picking, offers: Offers): TemplateResult {
  const { people, picked, typed, terms, isReady, pick, press } = picking;
  const { season, choices, needsExport, resumeItems, opponentItem } = offers;
  const t = messages(locale);
  const seasonText = seasonMessages(locale);
  const personButton = ({ id, name }: Person, index: number): TemplateResult =>
    html`<button aria-pressed=${picked.includes(id)} @click=${() => pick(id)}>
      <i>${index + 1}</i> ${name}
    </button>`;
  const lineUpButton = (lineUp: LineUp): TemplateResult =>
    html`<button aria-pressed=${lineUp === choices.lineUp} @click=${() => offers.onLineUp(lineUp)}>
      ${t(lineUp)}
    </button>`;

  return html`<h2>${t('whoPlays')} ${typed.value || ''}</h2>
    <div class="people">
      ${repeat(people, ({ id }) => id, personButton)}
      ${button(seasonText('addPlayers'), offers.onAddPlayers, 'add')}
    </div>
    ${when(needsExport, () => html`<p class="reminder">${seasonText('atRisk')} ${button(seasonText('export'), offers.onExport)}</p>`)}
    <div class="row">${LINE_UPS.map(lineUpButton)}</div>
    <div class="row">
      ${resumeItems.map((item) => button(...item))}
      ${when(choices.lineUp === 'alone', () => button(...opponentItem))}
      ${button(gameName(locale, terms, choices.length), offers.onSetUp)}
      ${keyButton(seasonText('statistics'), '0', () => press('0'))}
    </div>
    <fieldset ?disabled=${!isReady}>
      <h2>${pairing(season, terms.sides)}</h2>
      <p>${t('firstThrows')}</p>
      <div class="row answers">
        ${when(terms.sides.length > 1, () => keyButton(t('swap'), '*', () => press('*')))}
        ${keyButton(t('gameOn'), '↵', () => press('Enter'), 'go')}
      </div>
    </fieldset>`;
}
