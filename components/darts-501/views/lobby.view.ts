import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { formatKey, isX01, type GameFormat } from '../../../core/darts/game-format.ts';
import type { MatchLength } from '../../../core/darts/match-score.ts';
import type { MatchSide } from '../../../core/darts/match.ts';
import type { Person, Season } from '../../../core/season/types.ts';
import { formatText } from '../../season/describe.ts';
import type { MenuItem } from '../../season/forms/menu.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { button } from '../../shared/controls.ts';
import { messages } from '../messages/index.ts';
import type { Choices } from '../stored/choices.ts';
import { gameName } from './game-name.ts';
import { keyButton } from './key-button.ts';
import { optionRowView, type OptionRow } from './option-row.view.ts';

/** Who is picked so far, and the ways to change that. */
interface Picking {
  people: Person[];
  picked: string[];
  /** What is in the name boxes. */
  boxes: string[];
  /** A player's number that could still go on, or 0. */
  typed: { value: number };
  format: GameFormat;
  length?: MatchLength;
  sides: MatchSide[];
  pairing: string;
  isReady: boolean;
  pick(id: string): void;
  press(key: string): void;
}

interface Offers {
  season?: Season;
  choices: Choices;
  rows: OptionRow[];
  /** The index of the row that has the keypad. */
  rowWithKeys?: number;
  needsExport: boolean;
  entries: MenuItem[];
  onName(index: number, name: string): void;
  onAddPlayers(): void;
  onSeasons(): void;
  onExport(): void;
}

/** With no season yet. Every name is optional. */
function nameBoxes(locale: string, { boxes, press }: Picking, { onName }: Offers): TemplateResult[] {
  function moveOn({ key, target }: KeyboardEvent): void {
    const next = (target as Element).nextElementSibling;
    if (key !== 'Enter') return;
    if (next) (next as HTMLElement).focus();
    else press('Enter');
  }
  return boxes.map((name, index) => {
    const label = messages(locale)('player', { number: index + 1 });
    return html`<input
      size="8"
      aria-label=${label}
      placeholder=${label}
      enterkeyhint=${index < boxes.length - 1 ? 'next' : 'go'}
      .value=${name}
      @input=${(event: Event) => onName(index, (event.target as HTMLInputElement).value)}
      @keydown=${moveOn}
    />`;
  });
}

function peopleButtons(locale: string, { people, picked, pick }: Picking, offers: Offers): TemplateResult {
  const personButton = ({ id, name }: Person, index: number): TemplateResult =>
    html`<button aria-pressed=${picked.includes(id)} @click=${() => pick(id)}>
      <i>${index + 1}</i> ${name}
    </button>`;
  return html`${people.map(personButton)}
  ${button(seasonMessages(locale)('addPlayers'), offers.onAddPlayers, 'add')}`;
}

/** The one set-up screen: who plays, what, for how long, and against whom. */
export function lobbyView(locale: string, picking: Picking, offers: Offers): TemplateResult {
  const { typed, format, length, sides, pairing, isReady, press } = picking;
  const { season, choices, rows, rowWithKeys, needsExport, entries } = offers;
  const t = messages(locale);
  const seasonText = seasonMessages(locale);
  const own = season?.settings.format;
  const isApart = own && isX01(format) && formatKey(format) !== formatKey(own);

  return html`<div class="set-up">
      <section>
        <div class="row">
          ${entries.map((item) => button(...item))}
          ${when(season, () => keyButton(seasonText('statistics'), '0', () => press('0')))}
          ${button(seasonText('seasons'), offers.onSeasons)}
        </div>
        <h2>${t('whoPlays')} ${typed.value || ''}</h2>
        <div class="people">${(season ? peopleButtons : nameBoxes)(locale, picking, offers)}</div>
      </section>
      <section>
        ${rows.map((row, index) => optionRowView(row, index === rowWithKeys))}
        <p class="key-hint">${t(rowWithKeys === undefined ? 'optionsHint' : 'rowHint')}</p>
      </section>
      ${when(needsExport, () => html`<p class="reminder">${seasonText('atRisk')} ${button(seasonText('export'), offers.onExport)}</p>`)}
    </div>
    <fieldset ?disabled=${!isReady}>
      ${when(season, () => html`<h2>${pairing || t('pickPlayers')}</h2>`)}
      <p>
        ${gameName(locale, { format, target: season && sides.length === 1 ? undefined : length }, choices.length)}
        ${when(isApart, () => html`· ${t('apart', { game: formatText(locale, own!) })}`)}
      </p>
      <div class="row answers">
        ${when(season && sides.length > 1, () => keyButton(t('swap'), '*', () => press('*')))}
        ${keyButton(t('gameOn'), '↵', () => press('Enter'), 'go')}
      </div>
    </fieldset>`;
}
