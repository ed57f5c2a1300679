// Dice, bottles and pool balls for the suits, cards for the winds, and the bar for the rest.
import { groupOf } from '../../../core/mahjongg/tiles.ts';
import type { Face } from '../../../core/mahjongg/types.ts';
import { disc, placeAt, rosette, strokes } from './brush.ts';
import { FIRST_WIND } from './faces.ts';
import { HEART, sketch, type TileArt } from './sketch.ts';
import { arrange, BAMBOOS, type Motif } from './suits.ts';

/** The pips of each number, as places in a square of three by three. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];

function die(index: number): TileArt {
  const pips = [...PIPS[index]].map((at) => disc(22 + 28 * (+at % 3), 34 + 28 * Math.floor(+at / 3), 10));
  return {
    picture: [
      ...sketch('kM16 14h68q14 0 14 14v68q0 14-14 14H16Q2 110 2 96V28q0-14 14-14'),
      ['bare', pips.join('')],
    ],
    indexInk: 'black',
  };
}

/** Short ones are stout, so that nine still read as bottles. */
const bottle: Motif = (x, y, length, turn) => {
  const place = placeAt(x, y, turn, length / 50);
  const girth = length < 40 ? 1.5 : 1;
  const draw = (text: string): string =>
    strokes(text, ([across, along, radius]) => place([across * girth, along, radius * girth]));
  return [draw('0 -23 3.4 0 -6 3.4,0 0 9 0 16 9,-6 22 3 6 22 3'), draw('-3 8 3.4 3 8 3.4')];
};

const bottles = (index: number): TileArt => ({
  picture: arrange(BAMBOOS[index - 1] ?? '112,g50 62', bottle),
  indexInk: 'green',
});

/** In the colours of pool, where the nine is striped. */
const ball = (index: number): TileArt => ({
  picture: sketch(
    `${'ybrpognkk'[index]}50 60 52;${index < 8 ? '' : 'w50 60 50;yM13 26h74a50 50 0 0 1 0 68H13a50 50 0 0 1 0-68;'}w50 60 30`,
  ),
  legend: { paint: 'black', baseline: 78, size: 52 },
});

const STEM = '50 66 1 50 96 4,38 108 3 50 102 5 62 108 3';

const OTHERS = [
  /* spades */ `kM50 8C124 66 84 108 50 78 16 108-24 66 50 8;k${STEM}`,
  /* hearts */ HEART,
  /* clubs */ `K50 32 22,24 68 22,50 60 12,${STEM}`,
  /* diamonds */ 'rM50 6Q68 38 92 60 68 82 50 114 32 82 8 60 32 38 50 6',
  /* pint */ 'n72 46 5 94 52 5 92 84 5 70 92 5;nM8 28h68l-4 86H12z;yM13 32h58l-4 76H17z;n20 26 16,42 20 18,64 26 16;w20 26 13,42 20 15,64 26 13,30 56 2 31 96 2',
  /* wine */ 'E50 70 3 50 110 3,26 112 3 50 110 4;eM20 6h60q14 66-30 70Q6 72 20 6;pM22 32h56q2 38-28 40-30-2-28-40',
  /* bell */ 'n50 6 7 50 30 4,50 104 10;yM4 100q16-12 18-42a28 30 0 0 1 56 0q2 30 18 42z;n6 98 3 94 98 3',
];

const dartboard = (): TileArt['picture'] => [
  ...sketch('k50 60 52;r50 60 44;k50 60 39'),
  ['bare', rosette('0 -8 1 0 -33 5', 10, 50, 60)],
  ...sketch('g50 60 12;r50 60 6'),
];
const HORSESHOE = 'B22 14 9 12 56 11 24 92 11 50 104 11;W19 30 3,13 60 3,26 91 3';

export function pubTile(face: Face): TileArt {
  if (face < FIRST_WIND) return [die, bottles, ball][Math.floor(face / 9)](face % 9);
  const other = [...OTHERS, '', HORSESHOE][groupOf(face) - FIRST_WIND];
  return { picture: other ? sketch(other) : dartboard() };
}
