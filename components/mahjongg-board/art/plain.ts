// For poor sight: one large sign, and a suit told by a shape as well as a colour.
import { groupOf } from '../../../core/mahjongg/tiles.ts';
import type { Face } from '../../../core/mahjongg/types.ts';
import { FIRST_WIND } from './faces.ts';
import { BLOSSOM, sketch, STAR, type Paint, type TileArt } from './sketch.ts';

/** Round for the dots, two canes for the bamboo, and a line beneath for the characters. */
const SUITS: [drawing: string, numeral: Paint][] = [
  ['bM-3 48a53 53 0 0 1 106 0v24a53 53 0 0 1-106 0z', 'bare'],
  ['G4 2 6 4 118 6', 'green'],
  ['rM0 112h100v16H0z', 'red'],
];
const WIND = 'kM-4-6h108v132H-4z';
const OTHERS = [
  'rM50 0l52 60-52 60-52-60z',
  'gM50 6l52 104H-2z',
  'bM4 6h92v108H4z;wM22 24h56v72H22z',
  `k${STAR}`,
  `P${BLOSSOM};w50 62 13`,
];

export function plainTile(face: Face): TileArt {
  const other = OTHERS[groupOf(face) - FIRST_WIND - 4];
  if (other) return { picture: sketch(other) };
  const [drawing, paint] = SUITS[Math.floor(face / 9)] ?? [WIND, 'bare'];
  return { picture: sketch(drawing), legend: { paint, baseline: 98, size: face < FIRST_WIND ? 112 : 92 } };
}
