import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { cardAt, type Game } from '../../../core/yahtzee/game.ts';
import type { Review } from '../../../core/yahtzee/review.ts';
import { button, icon } from '../../shared/controls.ts';
import { formatNumber, formatPercent } from '../../shared/translate.ts';
import type { Entrant } from '../entrants.ts';
import type { Language } from '../messages/index.ts';
import { outcomeOf } from '../wording.ts';
import type { Action } from './actions.view.ts';

const CUP_ICON = 'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 6M17 5h4q0 6-5 6M12 14v6M8 21h8';

export interface Verdict {
  review?: Review;
  /** For a person: about what share of perfectly played games their score beats, and their best of other games. */
  rank?: number;
  bestBefore?: number;
}

function signed(locale: string, value: number, decimals = 0): string {
  const size = Number(Math.abs(value).toFixed(decimals));
  return size ? (value < 0 ? '−' : '+') + formatNumber(locale, size, decimals) : formatNumber(locale, 0);
}

export function splitTexts(locale: string, { score, par, skill }: Review): Record<'luck' | 'skill', string> {
  // Luck takes up the rounding, so that the figures add up as they are printed.
  const luck = score - Number(par.toFixed(1)) - Number(skill.toFixed(1));
  return { luck: signed(locale, luck, 1), skill: signed(locale, skill, 1) };
}

function placesView(
  { t }: Language,
  entrants: readonly Entrant[],
  heads: string[],
  figuresOf: (index: number) => unknown[],
): TemplateResult {
  const rows = entrants.map((entrant, index) => ({ ...entrant, index })).sort((a, b) => a.place - b.place);
  return html`<table>
    <thead>
      <tr>
        <th class="text">${t('whose')}</th>
        ${[...heads, t('total')].map((head) => html`<th>${head}</th>`)}
      </tr>
    </thead>
    ${rows.map(
      ({ name, place, card, index }) =>
        html`<tr>
          <td class="text">${when(rows.length > 1, () => `${place}. `)}${name}</td>
          ${figuresOf(index).map((figure) => html`<td>${figure}</td>`)}
          <td><b>${card.total}</b></td>
        </tr>`,
    )}
  </table>`;
}

function remarksOf(
  { t, locale }: Language,
  { card, game }: Entrant,
  { rank, bestBefore }: Verdict,
): string[] {
  const remarks = [];
  if (bestBefore !== undefined)
    remarks.push(t(card.total > bestBefore ? 'newBest' : 'oldBest', { points: bestBefore }));
  // The estimate is not good enough to say none or all.
  if (rank !== undefined && (rank >= 0.01 || game.setup.players.length === 1))
    remarks.push(
      t(rank < 0.01 ? 'lowRank' : 'rank', {
        share: formatPercent(locale, Math.min(Math.max(rank, 0.01), 0.99)),
      }),
    );
  return remarks;
}

interface ResultProps {
  entrants: readonly Entrant[];
  verdicts: readonly Verdict[];
  occasion?: string;
  /** Such as a streak. */
  notes: readonly string[];
  actions: readonly Action[];
  onCard(): void;
}

const cardButton = ({ t }: Language, onCard: () => void): TemplateResult =>
  button(t('showCard'), onCard, 'to-card');

/** Who won, and how each score came about and compares. */
export function resultView(
  language: Language,
  { entrants, verdicts, occasion, notes, actions, onCard }: ResultProps,
): TemplateResult {
  const { t, locale } = language;
  const splitOf = (index: number): string[] => {
    const { review } = verdicts[index] ?? {};
    return review ? Object.values(splitTexts(locale, review)) : ['…', '…'];
  };
  const remarks = verdicts.map((verdict, index) => remarksOf(language, entrants[index], verdict).join(' '));
  return html`<div class="sheet result" tabindex="0">
    <header>
      ${icon(CUP_ICON)} <small>${occasion ?? t('gameOver')}</small>
      <h2>${outcomeOf(language, entrants)}</h2>
    </header>
    ${placesView(language, entrants, [t('luck'), t('skill')], splitOf)}
    <small>${t('splitLegend')}</small>
    ${remarks.map((text, index) => when(text, () => html`<p>${when(entrants.length > 1, () => [html`<b>${entrants[index].name}</b>`, ' – '])}${text}</p>`))}
    ${notes.map((note) => html`<p>${note}</p>`)}
    <div class="row">
      ${cardButton(language, onCard)} ${actions.map(({ label, run }) => button(label, run))}
    </div>
  </div>`;
}

/** A replay's end, beside that of the game itself. `seat` is whose choice was played again. */
export function replayResultView(
  language: Language,
  {
    entrants,
    original,
    seat,
    onCard,
  }: { entrants: readonly Entrant[]; original: Game; seat: number; onCard(): void },
): TemplateResult {
  const { t, locale } = language;
  const gainOf = (index: number): number => entrants[index].card.total - cardAt(original, index).total;
  const gain = gainOf(seat);
  return html`<div class="sheet result" tabindex="0">
    <header>
      <small>${t('replay')}</small>
      <h2>
        ${t(gain > 0 ? 'replayBetter' : gain < 0 ? 'replayWorse' : 'replaySame', { points: Math.abs(gain) })}
      </h2>
    </header>
    ${placesView(language, entrants, [t('game'), t('change')], (index) => [cardAt(original, index).total, signed(locale, gainOf(index))])}
    <div class="row">${cardButton(language, onCard)}</div>
  </div>`;
}
