// Any season matches any season, and any flower any flower. So the four of a kind share a backdrop that no other
// tile has, and differ only in what stands before it.
import { disc, rosette, strokes, type Picture } from './brush.ts';

const SEASONS: (() => Picture)[] = [
  // A seedling.
  () => [
    ['bare', strokes('48 98 3 50 76 3 56 56 2,54 62 1 66 44 12 82 28 0,50 76 1 34 60 11 16 50 0')],
    ['night', strokes('56 59 1 72 38 0,47 73 1 27 56 0')],
    ['gold', strokes('24 102 1 50 99 4 76 102 1') + disc(32, 30, 7)],
  ],
  // The sun.
  () => [['gold', disc(50, 60, 17) + rosette('0 -24 3.5 2 -31 2.5 0 -39 0', 12, 50, 60)]],
  // A maple leaf.
  () => [
    [
      'gold',
      rosette('0 0 2 0 -22 8 0 -42 0', 5, 50, 68, 1, 0.58) +
        rosette('0 0 2 0 -14 5 0 -26 0', 2, 50, 68, 1, 1.4) +
        strokes('50 68 2 50 90 2 55 104 2'),
    ],
    ['night', rosette('0 -3 1 0 -30 0', 5, 50, 68, 1, 0.58)],
  ],
  // A snowflake.
  () => [
    [
      'bare',
      rosette('0 0 2.5 0 -38 2,0 -21 2 10 -30 1.5,0 -21 2 -10 -30 1.5,-6 -11 1.5 6 -11 1.5', 6, 50, 60),
    ],
  ],
];

export const seasonTile = (index: number): Picture => [
  ['night', 'M4 46a46 44 0 0 1 92 0v66q0 6-6 6H10q-6 0-6-6z'],
  ...SEASONS[index](),
];

const PLUM_PETAL = '0 -4 2 0 -10 6';

const FLOWERS: (() => Picture)[] = [
  // Plum blossom.
  () => [
    ['black', strokes('50 90 3 46 70 3 56 56 2 64 30 2 82 12 1,46 70 2 28 50 2 20 22 1')],
    [
      'red',
      rosette(PLUM_PETAL, 5, 66, 36, 1.25) +
        rosette(PLUM_PETAL, 5, 28, 52) +
        disc(21, 23, 5) +
        disc(82, 12, 4),
    ],
    ['gold', disc(66, 36, 5) + disc(28, 52, 4)],
  ],
  // Orchid.
  () => [
    [
      'green',
      strokes(
        '48 90 2 32 62 4 8 62 0,52 90 2 70 64 4 92 68 0,50 90 2 46 64 2 50 40 2,52 90 2 72 50 3 88 36 0',
      ),
    ],
    ['plum', rosette('0 -3 1 0 -16 6 2 -29 0', 5, 48, 36)],
    ['gold', disc(48, 36, 5)],
  ],
  // Chrysanthemum.
  () => [
    ['green', strokes('50 90 2 50 60 2,50 84 1 32 76 6 16 78 0,50 84 1 68 76 6 84 78 0')],
    ['red', rosette('0 -10 1 2 -20 3 0 -28 3', 16, 50, 38)],
    ['gold', disc(50, 38, 9)],
  ],
  // Lotus.
  () => [
    ['green', strokes('50 90 2 50 60 2,46 78 1 28 76 5 12 72 1,54 78 1 72 76 5 88 72 1')],
    ['plum', rosette('0 0 1 0 -24 8 0 -42 0', 5, 50, 60, 1, 0.5)],
    ['blush', rosette('0 -12 0 0 -24 3 0 -34 0', 5, 50, 60, 1, 0.5)],
  ],
];

export const flowerTile = (index: number): Picture => [
  ['blush', 'M12 2h76q8 0 8 8v100q0 8-8 8H12q-8 0-8-8V10q0-8 8-8'],
  ...FLOWERS[index](),
  ['plum', 'M22 88h56v6h-4q-1 14-14 17h6v4H34v-4h6q-13-3-14-17h-4z'],
  ['blush', disc(50, 100, 3) + disc(39, 99, 2) + disc(61, 99, 2)],
];

/** In place of a corner index, all seasons bear one star and all flowers one blossom, drawn around the origin. */
export const SEASON_EMBLEM = rosette('0 0 7 0 -8 3 0 -16 0', 4, 0, 0);
export const FLOWER_EMBLEM = rosette('0 -5 2 0 -9 5', 5, 0, 0);
