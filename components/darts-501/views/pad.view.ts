import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Ring, Throw } from '../../../core/darts/board.ts';
import type { Landing } from '../../../core/darts/coach/opponent.ts';
import type { Visit } from '../../../core/darts/game-kind.ts';
import { currentLeg } from '../../../core/darts/match.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { button, icon } from '../../shared/controls.ts';
import type { DartsMatch, Reading } from '../games.ts';
import { messages } from '../messages/index.ts';
import type { EntryMode } from '../stored/choices.ts';
import { boardView } from './board.view.ts';
import { dartsText, targetText, visitText } from './dart-names.ts';
import { keyButton } from './key-button.ts';

/** What the scorer is waiting for. */
export type Step = 'visit' | 'computer' | 'gameShot' | 'result';

/** The ways of entry that the chalker chooses among, and those that a game has of its own. */
export type PadMode = EntryMode | 'cricket' | 'hits';

/** The visit being entered, and the ways to add to it. */
export interface Pad {
  step: Step;
  mode: PadMode;
  darts: Throw[];
  atTheLine: Reading;
  /** The total that would finish, if three darts can. */
  checkout?: number;
  isByDart: boolean;
  typed: string;
  ring: Ring;
  problem: string;
  /** The index of the visit being corrected. */
  correcting?: number;
  /** How many darts the winning visit can have taken. */
  finishChoices: number[];
  correct(index: number): void;
  press(key: string): void;
  enterVisit(visit: Visit): void;
  enterDart(name: string): void;
  toggleRing(ring: Ring): void;
  submit(): void;
  checkOut(): void;
}

const COMMON_TOTALS = [26, 41, 45, 60, 85, 100, 140, 180];

function totalKeys(locale: string, { mode, atTheLine, press, enterVisit, submit }: Pad): TemplateResult {
  function common(total: number): TemplateResult {
    const label = mode === 'left' ? atTheLine.score - total : total;
    return html`<button class="common" ?disabled=${label < 0} @click=${() => enterVisit(total)}>
      ${label < 0 ? '–' : label}
    </button>`;
  }
  const digit = (key: string): TemplateResult => button(key, () => press(key), 'digit');
  return html`<div class="grid">
    ${COMMON_TOTALS.map(common)} ${[...'789456123'].map(digit)}
    <button aria-label=${messages(locale)('erase')} @click=${() => press('Backspace')}>
      ${icon('M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6')}
    </button>
    ${digit('0')} ${button('OK', submit, 'go')}
  </div>`;
}

function dartKeys(locale: string, { ring, enterDart, toggleRing }: Pad): TemplateResult {
  const t = messages(locale);
  const dart = (label: string, name: string): TemplateResult => button(label, () => enterDart(name));
  const ringKey = (own: Ring, label: string, key: string): TemplateResult =>
    html`<button data-key=${key} aria-pressed=${ring === own} @click=${() => toggleRing(own)}>
      ${label}
    </button>`;
  return html`<div class="grid darts">
    ${Array.from({ length: 20 }, (_, index) => ring + (index + 1)).map((name) =>
      button(name.replace('S', ''), () => enterDart(name), 'digit'),
    )}
    ${ringKey('D', seasonMessages(locale)('double'), '+')} ${ringKey('T', t('treble'), '*')}
    ${dart('25', 'SB')} ${dart('50', 'DB')} ${dart(t('miss'), 'miss')}
  </div>`;
}

function hitKeys(locale: string, { atTheLine, press }: Pad): TemplateResult {
  const t = messages(locale);
  return html`<div class="grid hits">
    ${keyButton(t('miss'), '0', () => press('0'), 'digit')}
    ${keyButton(t('hit', { target: targetText(locale, atTheLine.target!) }), '1', () => press('1'), 'digit go')}
  </div>`;
}

const landed = (landings: Landing[]): string => dartsText(landings.map(({ dart }) => dart));

/** Above the keys: what is being entered, or why it was refused, or what is wanted, or the checkout's key. */
export function entryLine(locale: string, match: DartsMatch, pad: Pad, landings: Landing[]): TemplateResult {
  const t = messages(locale);
  const { mode, darts, typed, problem, correcting, checkout, isByDart, ring, press } = pad;
  const entered = isByDart
    ? `${dartsText(darts)} ${ring.replace('S', '')}${typed}`.trim() || landed(landings)
    : typed;
  const showsEntry = !problem && entered !== '';
  const prompt =
    correcting === undefined
      ? t(mode === 'cricket' ? 'dartsThatCount' : mode === 'hits' ? 'darts' : mode)
      : t('correcting', { entry: visitText(locale, currentLeg(match).visits[correcting]) });
  const endsEmpty = !darts.length && !typed && (mode === 'cricket' || mode === 'hits');
  return html`<div class="entry">
    ${keyButton(t(correcting === undefined ? 'rewind' : 'cancel'), '/', () => press('r'))}
    ${
      checkout && !problem && !entered
        ? keyButton(t('checkOut', { checkout }), '↵', pad.checkOut, 'checkout')
        : html`<p
            class=${classMap({ problem, thrown: showsEntry && isByDart, typed: showsEntry && !isByDart })}
          >
            ${problem || entered || prompt}
          </p>`
    }
    ${
      isByDart
        ? keyButton(t(endsEmpty ? 'noScore' : 'endVisit'), '↵', pad.submit, darts.length ? 'go' : '')
        : keyButton(t('bust'), '*', () => press('*'))
    }
  </div>`;
}

export function keysView(locale: string, pad: Pad): TemplateResult {
  if (pad.mode === 'board') return boardView({ label: messages(locale)('board'), onThrow: pad.enterDart });
  if (pad.mode === 'hits') return hitKeys(locale, pad);
  return pad.isByDart ? dartKeys(locale, pad) : totalKeys(locale, pad);
}

/** The darts that the computer has thrown. */
export const watchLine = (locale: string, landings: Landing[], onRewind: () => void): TemplateResult =>
  html`<div class="entry">
    ${keyButton(messages(locale)('rewind'), '/', onRewind)}
    <p class="thrown">${landed(landings)}</p>
  </div>`;
