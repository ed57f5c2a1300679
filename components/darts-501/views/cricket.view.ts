import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { when } from 'lit/directives/when.js';
import { CRICKET_NUMBERS, MARKS_TO_CLOSE } from '../../../core/darts/cricket/kind.ts';
import { messages } from '../messages/index.ts';

export interface CricketBoard {
  /** By side, as are `marks`. */
  names: string[];
  marks: number[][];
  thrower: number | null;
  /** Without it, the keys are at rest. */
  onDart?(name: string): void;
}

/** With more sides than this, a phone has no room for names over the columns, and they go by number. */
export const MOST_NAMED_COLUMNS = 4;

/** A stroke, a cross, and a ring round the cross, each a little off true. */
const STROKES = ['M7 17.5Q11 12 17.5 6', 'M6.5 6.5Q12 11 17 17.5', 'M13 1.8A10.2 10.2 0 1 0 15.5 2.8'];

/** The numbers down the middle, each a key for its single, double and treble, with the sides' marks to left and right. */
export function cricketView(locale: string, { names, marks, thrower, onDart }: CricketBoard): TemplateResult {
  const t = messages(locale);
  const sides = [...names.keys()];
  const half = Math.ceil(sides.length / 2);
  const around = (cell: (side: number) => unknown, middle: unknown, isDead = false): TemplateResult =>
    html`<div class=${classMap({ dead: isDead })}>
      <p>${sides.slice(0, half).map(cell)}</p>
      ${middle}
      <p>${sides.slice(half).map(cell)}</p>
    </div>`;
  const key = (label: string, dart: string, classes = ''): TemplateResult =>
    html`<button
      class=${classes}
      aria-label=${dart[0] === 'S' ? label : dart}
      ?disabled=${!onDart}
      @click=${() => onDart!(dart)}
    >
      ${label}
    </button>`;

  function row(number: number, index: number): TemplateResult {
    const isBull = number === CRICKET_NUMBERS.at(-1);
    const name = isBull ? t('bull') : `${number}`;
    const cell = (side: number): TemplateResult => {
      const count = marks[side][index];
      return html`<span
        aria-current=${side === thrower}
        role="img"
        aria-label="${names[side]}, ${name}: ${t('markCount', { count })}"
      >
        <b
          ><svg viewBox="0 0 24 24"><path d=${STROKES.slice(0, count).join('')} /></svg
        ></b>
      </span>`;
    };
    const keys = isBull
      ? [key('D', 'DB'), key(name, 'SB', 'digit bull')]
      : [key('D', `D${number}`), key(name, `S${number}`, 'digit'), key('T', `T${number}`)];
    return around(
      cell,
      keys,
      marks.every((own) => own[index] === MARKS_TO_CLOSE),
    );
  }
  const isNumbered = sides.length > MOST_NAMED_COLUMNS;
  const heading = (side: number): TemplateResult =>
    html`<span aria-current=${side === thrower}>${isNumbered ? side + 1 : names[side]}</span>`;
  return html`<div
    class=${classMap({ 'cricket-board': true, duel: sides.length <= 2, numbered: isNumbered })}
    .style=${`--left:${half}fr;--right:${sides.length - half || 1}fr`}
  >
    ${when(sides.length > 2, () => around(heading, html`<i></i>`))} ${CRICKET_NUMBERS.map(row)}
  </div>`;
}
