import { disc, placeAt, rosette, strokes, type Ink, type Picture } from './brush.ts';

const INKS: Record<string, Ink> = { r: 'red', g: 'green', b: 'blue' };

export type Motif = (x: number, y: number, size: number, turn: number) => [ink: string, carving: string];

/** Repeats a motif as a pattern says: its size, then an ink's initial, x, y and perhaps a tilt for each copy. */
export function arrange(pattern: string, motif: Motif): Picture {
  const [size, ...copies] = pattern.split(',');
  const coats = { red: '', green: '', blue: '', bare: '' } as Record<Ink, string>;
  for (const copy of copies) {
    const [x, y, degrees = 0] = copy.slice(1).split(' ').map(Number);
    const [body, carving] = motif(x, y, Number(size), degrees / 360);
    coats[INKS[copy[0]]] += body;
    coats.bare += carving;
  }
  return Object.entries(coats).filter(([, path]) => path) as Picture;
}

const DOTS = [
  '26,g50 30,b50 90',
  '20,b22 22,r50 60,g78 98',
  '21,b26 30,g74 30,g26 90,b74 90',
  '19,b22 22,g78 22,r50 60,g22 98,b78 98',
  '17,g30 18,g70 18,r30 66,r70 66,r30 102,r70 102',
  '15,g19 15,g50 27,g81 39,r32 73,r68 73,r32 105,r68 105',
  '14.4,b31 15,b69 15,b31 45,b69 45,b31 75,b69 75,b31 105,b69 105',
  '15.5,b17 22,b50 22,b83 22,r17 60,r50 60,r83 60,g17 98,g50 98,g83 98',
];

/** A coin: a scalloped ring around a hole. */
const coin: Motif = (x, y, radius) => [
  disc(x, y, radius),
  rosette('-4 -4.6 .6 0 -6.2 1.3 4 -4.6 .6', 4, x, y, radius / 10) + disc(x, y, radius / 5),
];

const greatCoin = (): Picture => [
  ['green', disc(50, 60, 48)],
  ['bare', rosette('0 -32 1 0 -39 4', 18, 50, 60) + disc(50, 60, 29)],
  ['blue', disc(50, 60, 26)],
  ['bare', disc(50, 60, 23)],
  ['red', rosette('0 -8 1 0 -15 4.4 0 -20 1', 8, 50, 60) + disc(50, 60, 5)],
];

export const dotTile = (index: number): Picture => (index ? arrange(DOTS[index - 1], coin) : greatCoin());

export const BAMBOOS = [
  '52,g50 30,g50 90',
  '52,g50 30,g26 90,g74 90',
  '52,g28 30,g72 30,g28 90,g72 90',
  '52,g18 30,g82 30,r50 60,g18 90,g82 90',
  '52,g18 30,g50 30,g82 30,g18 90,g50 90,g82 90',
  '33,r50 19,g20 60,g50 60,g80 60,g20 101,g50 101,g80 101',
  '50,g9 28,g35 31 30,g65 31 -30,g91 28,g9 92,g35 89 -30,g65 89 30,g91 92',
  '33,g20 19,r50 19,g80 19,g20 60,r50 60,g80 60,g20 101,r50 101,g80 101',
];

/** A cane of two joints, each with a streak of light. */
const cane: Motif = (x, y, length, turn) => {
  const place = placeAt(x, y, turn);
  const draw = (text: string): string =>
    strokes(text, ([across, along, radius]) => place([across, (along * length) / 50, radius]));
  return [
    draw('0 -17 6 0 17 6,-6 -22 3 0 -21 3 6 -22 3,-6.5 0 2.4 6.5 0 2.4,-6 22 3 0 21 3 6 22 3'),
    draw('0 -17 1.4 0 -5 1.4,0 5 1.4 0 17 1.4'),
  ];
};

/** The one of bamboo is by custom a bird. */
const bird = (): Picture => [
  ['gold', strokes('34 93 3 60 89 3 96 80 2,56 68 2 58 88 1.5,66 66 2 68 86 1.5,80 21 4 98 25 0')],
  ['red', strokes('42 64 3 24 84 4 14 116 1,68 12 1 60 4 3 48 3 1,71 12 1 70 5 2 64 0 1')],
  ['blue', strokes('40 60 3 16 76 4 2 100 1,46 66 3 34 90 4 32 119 1')],
  [
    'green',
    strokes(
      '72 22 11 69 36 10 62 52 18 46 62 10 34 68 2,82 86 1 88 100 4 86 114 0,76 88 1 70 102 4 60 112 0',
    ),
  ],
  ['bare', strokes('58 44 13 42 52 11 18 56 2') + disc(75, 20, 4)],
  ['blue', strokes('57 43 10 42 46 8 12 42 0,54 48 7 38 53 6 16 55 0') + disc(76, 20, 2.2)],
  ['red', strokes('78 36 1 78 50 4 68 66 1')],
];

export const bambooTile = (index: number): Picture => (index ? arrange(BAMBOOS[index - 1], cane) : bird());
