import { markup } from '../markup.ts';

/** A face's pips, as places 0 to 8 on a grid of three by three. */
const PIPS = { 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

function die(face: 5 | 6, x: number, y: number, turn: number): string {
  const body = (drop: number, fill: string): string =>
    `<rect x="-36" y="-36" width="72" height="72" rx="15" fill="${fill}" transform="translate(${drop / 2} ${drop}) rotate(${turn})"/>`;
  const pips = PIPS[face].map(
    (place) => `<circle cx="${((place % 3) - 1) * 18}" cy="${(Math.floor(place / 3) - 1) * 19}" r="6.8"/>`,
  );
  return markup`<g transform="translate(${x} ${y})">${body(12, '#0004')}${body(6, '#cbbd9b')}${body(0, '#fbf5e3')}<g fill="#26201a" transform="rotate(${turn})">${pips}</g></g>`;
}

/** Four sixes, and one roll to go. */
export const dice = (): string =>
  [
    die(6, 78, 78, -14),
    die(6, 172, 64, 7),
    die(6, 112, 168, 9),
    die(6, 204, 156, -8),
    die(5, 290, 104, 31),
  ].join('');
