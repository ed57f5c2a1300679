import { css, html, type TemplateResult } from 'lit';
import type { Throw } from '../../../core/darts/board.ts';
import { currentLeg } from '../../../core/darts/match.ts';
import { button, icon } from '../../shared/controls.ts';
import { boardView } from './board.view.ts';
import type { Darts501 } from '../darts-501.ts';

const COMMON_TOTALS = [26, 41, 45, 60, 85, 100, 140, 180];

const dartsText = (darts: Throw[]): string =>
  darts.map((dart) => (dart === 'miss' ? '0 ' : `${dart} `)).join('');

/** A button that shows, in its corner, the keypad's key for it. */
export const keyButton = (
  label: unknown,
  key: string,
  onClick: () => unknown,
  classes = '',
): TemplateResult => html`<button class=${classes} data-key=${key} @click=${onClick}>${label}</button>`;

function totalKeys({ entry, t }: Darts501): TemplateResult {
  const digit = (key: string): TemplateResult => button(key, () => entry.press(key), 'digit');
  return html`<div class="grid">
    ${COMMON_TOTALS.map((total) => button(total, () => entry.enterVisit(total), 'common'))}
    ${[...'789456123'].map(digit)}
    <button aria-label=${t('erase')} @click=${() => entry.press('Backspace')}>
      ${icon('M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6')}
    </button>
    ${digit('0')} ${button('OK', () => entry.press('Enter'), 'go')}
  </div>`;
}

function dartKeys({ entry, t }: Darts501): TemplateResult {
  const dart = (label: string, name: string): TemplateResult => button(label, () => entry.enterDart(name));
  const ringKey = (ring: 'D' | 'T', label: string, key: string): TemplateResult =>
    html`<button data-key=${key} aria-pressed=${entry.ring === ring} @click=${() => entry.toggleRing(ring)}>
      ${label}
    </button>`;
  return html`<div class="grid darts">
    ${Array.from({ length: 20 }, (_, index) => entry.ring + (index + 1)).map((name) =>
      button(name.replace('S', ''), () => entry.enterDart(name), 'digit'),
    )}
    ${ringKey('D', t('double'), '+')} ${ringKey('T', t('treble'), '*')} ${dart('25', 'SB')}
    ${dart('50', 'DB')} ${dart(t('miss'), 'miss')}
  </div>`;
}

/** Above the keys: what is being entered, or why it was refused, or what is wanted. */
function entryLine({ entry, scorer, t }: Darts501): TemplateResult {
  const { typed, problem, correcting, isByDart, ring } = entry;
  const match = scorer.match!;
  const chalked = isByDart ? dartsText(match.hand) + ring.replace('S', '') + typed : typed;
  const old = `${currentLeg(match).visits[correcting!]}`.replace('bust', t('bust'));
  const prompt = correcting === undefined ? t(entry.mode) : t('correcting', { entry: old });
  return html`<div class="entry">
    ${keyButton(t(correcting === undefined ? 'rewind' : 'cancel'), '/', () => entry.press('r'))}
    <p class=${problem ? 'problem' : chalked && (isByDart ? 'thrown' : 'typed')}>
      ${problem || chalked || prompt}
    </p>
    ${isByDart ? keyButton('OK', '↵', () => entry.press('Enter')) : keyButton(t('bust'), '*', () => entry.press('*'))}
  </div>`;
}

export function padView(host: Darts501): unknown {
  const { entry, t } = host;
  const board = (): TemplateResult =>
    boardView({ label: t('board'), onThrow: (dart) => entry.enterDart(dart) });
  return [
    entryLine(host),
    entry.mode === 'board' ? board() : entry.isByDart ? dartKeys(host) : totalKeys(host),
  ];
}

/** Where the computer's darts land. */
export const watchView = ({ entry, opponent: { darts }, t }: Darts501): TemplateResult =>
  html`<div class="entry">
      ${keyButton(t('rewind'), '/', () => entry.press('r'))}
      <p class="thrown">${dartsText(darts.map(({ dart }) => dart))}</p>
    </div>
    ${boardView({ label: t('board'), marks: darts })}`;

export const padStyles = css`
  .grid,
  .entry {
    display: grid;
    gap: 4px;
  }
  .grid {
    flex: 1;
    grid-auto-rows: 1fr;
    grid-auto-flow: dense;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  .grid button {
    padding: 0;
  }
  .darts {
    font-size: 0.85em;
  }
  .digit {
    font-size: 1.6em;
  }
  /* Down the sides, with the digits between. */
  .slate .common {
    grid-column: 1;
    background: none;
    color: var(--yellow);
    font-size: 1.15em;
  }
  .common:nth-child(n + 5) {
    grid-column: 5;
  }
  .entry {
    flex: none;
    height: max(44px, 2.8em);
    grid-template: 100% / 5.2em 1fr 5.2em;
    contain: size layout;
    text-align: center;
  }
  .entry button {
    padding: 0;
    font-size: 0.9em;
  }
  .entry p {
    align-self: center;
    color: var(--dim);
    line-height: 1;
  }
  .entry .typed,
  .entry .thrown {
    color: inherit;
    font-size: 2.4em;
    font-weight: 700;
  }
  .entry .thrown {
    font-size: 1.3em;
  }
  .slate .problem {
    color: #ffb3a3;
    font-size: 0.9em;
    font-weight: 600;
  }
  .pad .dartboard {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }
`;
