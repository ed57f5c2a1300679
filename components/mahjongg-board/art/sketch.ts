import { disc, strokes, type Ink, type Touch } from './brush.ts';

export type Paint = Ink | 'brown' | 'grey' | 'orange' | 'sky' | 'leaf';

export interface TileArt {
  /** Coats of paint, the lowest first, on a sheet 100 wide and 120 high. */
  picture: [Paint, string][];
  /** The paint of the corner index, if it has one. */
  indexInk?: Paint;
  /** The number or initial, written large across the middle. */
  legend?: { paint: Paint; baseline: number; size: number };
}

const PAINTS: Record<string, Paint> = {
  k: 'black',
  r: 'red',
  g: 'green',
  b: 'blue',
  y: 'gold',
  p: 'plum',
  i: 'blush',
  w: 'bare',
  n: 'brown',
  e: 'grey',
  o: 'orange',
  s: 'sky',
  l: 'leaf',
};

function marks(text: string, place: (touch: Touch) => Touch): string {
  return text
    .split(',')
    .map((mark) => {
      const numbers = mark.split(' ').map(Number);
      return numbers.length === 3 ? disc(...place(numbers as Touch)) : strokes(mark, place);
    })
    .join('');
}

/**
 * Coats apart by semicolons. Each is a paint's letter, then path data or the brush's strokes, where a single touch
 * is a disc. A capital letter also mirrors the strokes across the sheet.
 */
export const sketch = (text: string): TileArt['picture'] =>
  text.split(';').map((coat) => {
    const [letter, drawing] = [coat[0], coat.slice(1)];
    const paint = PAINTS[letter.toLowerCase()];
    if (drawing.startsWith('M')) return [paint, drawing];
    const image = letter in PAINTS ? '' : marks(drawing, ([x, y, radius]) => [100 - x, y, radius]);
    return [paint, marks(drawing, (touch) => touch) + image];
  });

/** Drawings that more than one set has. */
export const HEART = 'rM50 108C-24 56 14-6 50 34 86-6 124 56 50 108';
export const STAR = 'M50 8 63 44l37 1-29 24 10 37-31-21-31 21 10-37L0 45l37-1z';
export const BLOSSOM = '50 32 19,22 53 19,33 86 19';
