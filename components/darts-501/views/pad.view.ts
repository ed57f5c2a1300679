import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Ring, Throw } from '../../../core/darts/board.ts';
import type { Landing } from '../../../core/darts/coach/opponent.ts';
import type { Visit } from '../../../core/darts/game-kind.ts';
import { currentLeg } from '../../../core/darts/match.ts';
import type { X01Match } from '../../../core/darts/x01/turn.ts';
import { button, icon } from '../../shared/controls.ts';
import { messages } from '../messages/index.ts';
import type { EntryMode } from '../stored/choices.ts';
import { boardView } from './board.view.ts';
import { keyButton } from './key-button.ts';

/** The visit being entered, and the ways to add to it. */
interface Pad {
  mode: EntryMode;
  isByDart: boolean;
  typed: string;
  ring: Ring;
  problem: string;
  /** The index of the visit being corrected. */
  correcting?: number;
  press(key: string): void;
  enterVisit(visit: Visit): void;
  enterDart(name: string): void;
  toggleRing(ring: Ring): void;
}

const COMMON_TOTALS = [26, 41, 45, 60, 85, 100, 140, 180];

const dartsText = (darts: Throw[]): string =>
  darts.map((dart) => (dart === 'miss' ? '0 ' : `${dart} `)).join('');

function totalKeys(locale: string, { press, enterVisit }: Pad): TemplateResult {
  const digit = (key: string): TemplateResult => button(key, () => press(key), 'digit');
  return html`<div class="grid">
    ${COMMON_TOTALS.map((total) => button(total, () => enterVisit(total), 'common'))}
    ${[...'789456123'].map(digit)}
    <button aria-label=${messages(locale)('erase')} @click=${() => press('Backspace')}>
      ${icon('M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6')}
    </button>
    ${digit('0')} ${button('OK', () => press('Enter'), 'go')}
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
    ${ringKey('D', t('double'), '+')} ${ringKey('T', t('treble'), '*')} ${dart('25', 'SB')}
    ${dart('50', 'DB')} ${dart(t('miss'), 'miss')}
  </div>`;
}

/** Above the keys: what is being entered, or why it was refused, or what is wanted. */
function entryLine(locale: string, match: X01Match, pad: Pad): TemplateResult {
  const t = messages(locale);
  const { mode, typed, problem, correcting, isByDart, ring, press } = pad;
  const entered = isByDart ? dartsText(match.visitSoFar) + ring.replace('S', '') + typed : typed;
  const showsEntry = !problem && entered !== '';
  const prompt =
    correcting === undefined
      ? t(mode)
      : t('correcting', { entry: `${currentLeg(match).visits[correcting]}`.replace('bust', t('bust')) });
  return html`<div class="entry">
    ${keyButton(t(correcting === undefined ? 'rewind' : 'cancel'), '/', () => press('r'))}
    <p class=${classMap({ problem, thrown: showsEntry && isByDart, typed: showsEntry && !isByDart })}>
      ${problem || entered || prompt}
    </p>
    ${isByDart ? keyButton('OK', '↵', () => press('Enter')) : keyButton(t('bust'), '*', () => press('*'))}
  </div>`;
}

function keysView(locale: string, pad: Pad): TemplateResult {
  if (pad.mode === 'board') return boardView({ label: messages(locale)('board'), onThrow: pad.enterDart });
  return pad.isByDart ? dartKeys(locale, pad) : totalKeys(locale, pad);
}

export const padView = (locale: string, match: X01Match, pad: Pad): TemplateResult =>
  html`${entryLine(locale, match, pad)}${keysView(locale, pad)}`;

/** Where the computer's darts land. */
export const watchView = (locale: string, darts: Landing[], onRewind: () => void): TemplateResult =>
  html`<div class="entry">
      ${keyButton(messages(locale)('rewind'), '/', onRewind)}
      <p class="thrown">${dartsText(darts.map(({ dart }) => dart))}</p>
    </div>
    ${boardView({ label: messages(locale)('board'), marks: darts })}`;
