import type { Ink } from '../../components/mahjongg-board/art/brush.ts';
import { artOf } from '../../components/mahjongg-board/art/faces.ts';
import { markup } from '../markup.ts';

const IVORY = '#fbf5e3';
const INKS: Record<Ink, string> = {
  black: '#26201a',
  red: '#b81f1a',
  green: '#11693a',
  blue: '#1c4694',
  gold: '#e9a825',
  plum: '#8e2074',
  blush: '#f9cdd6',
  night: '#1d5670',
  bare: IVORY,
};

function tile(face: number, x: number, y: number): string {
  const slab = (depth: number, fill: string): string =>
    `<rect x="${-depth}" y="${depth}" width="120" height="152" rx="12" fill="${fill}" stroke="#0003"/>`;
  const coats = artOf(face).picture.map(
    ([ink, path]) => `<path fill="${INKS[ink]}" d="${path.replace(/(\.\d\d)\d+/g, '$1')}"/>`,
  );
  return markup`<g transform="translate(${x} ${y})">${[slab(22, '#0004'), slab(14, '#2f7d57'), slab(7, '#d9cba6'), slab(0, IVORY)]}<g transform="translate(10 16)">${coats}</g></g>`;
}

/** A corner of a board, with the game's own faces: two rows, and a tile on top. Each is drawn after those it hides. */
export const tiles = (): string =>
  markup`<g transform="translate(32 38) scale(.5)">${[
    ...[38, 13, 27, 0].map((face, place) => tile(face, 422 - place * 120, 0)),
    ...[9, 22, 4, 11, 32].map((face, place) => tile(face, 482 - place * 120, 152)),
    tile(31, 256, 62),
  ]}</g>`;
