// The tools that the faces are drawn with. Each gives SVG path data to be filled, and all wind the same way, so
// that shapes of one ink can share a path and overlap without leaving holes.

export type Ink = 'black' | 'red' | 'green' | 'blue' | 'gold' | 'plum' | 'blush' | 'night' | 'bare';

/** Coats of ink, the lowest first, on a sheet 100 wide and 120 high. `bare` is the colour of the tile. */
export type Picture = [Ink, string][];

/** Where the brush is, and how far it spreads there. */
export type Touch = [x: number, y: number, radius: number];

const STEPS = 5;

/** A Catmull-Rom curve through the touches, which eases the pressure as well as the line. */
function smooth(touches: Touch[]): Touch[] {
  const last = touches.length - 1;
  return Array.from({ length: last * STEPS + 1 }, (_, step) => {
    const t = (step % STEPS) / STEPS;
    const [a, b, c, d] = [-1, 0, 1, 2].map(
      (offset) => touches[Math.max(0, Math.min(last, Math.floor(step / STEPS) + offset))],
    );
    return b.map(
      (value, i) =>
        value +
        (t / 2) *
          (c[i] -
            a[i] +
            t * (2 * a[i] - 5 * value + 4 * c[i] - d[i] + t * (3 * (value - c[i]) + d[i] - a[i]))),
    ) as Touch;
  });
}

/** The outline that a tip leaves along a line. `slant` draws it out diagonally, as a writing brush is held. */
export function stroke(touches: Touch[], slant = 0): string {
  const line = smooth(touches);
  const edge = ([x, y, radius]: Touch, outward: number): string => {
    const [cos, sin] = [Math.cos(outward), Math.sin(outward)];
    const [u, v] = [cos + slant * sin, sin + slant * cos];
    const reach = radius / Math.hypot(u, v);
    return `${(x + reach * (u + slant * v)).toFixed(1)} ${(y + reach * (v + slant * u)).toFixed(1)}`;
  };
  const sideAndTip = (side: Touch[]): string[] =>
    side.flatMap((touch, index) => {
      const [from, to] = [side[index - 1] ?? touch, side[index + 1] ?? touch];
      const left = Math.atan2(to[1] - from[1], to[0] - from[0]) - Math.PI / 2;
      const sixthsOfATurn = to === touch ? [0, 1, 2, 3, 4, 5] : [0];
      return sixthsOfATurn.map((part) => edge(touch, left + (part * Math.PI) / 6));
    });
  return `M${[...sideAndTip(line), ...sideAndTip(line.toReversed())].join(' ')}z`;
}

/** Draws strokes written as `x y radius x y radius…`, with commas between them. `place` moves each touch. */
export const strokes = (text: string, place = (touch: Touch) => touch, slant = 0): string =>
  text
    .split(',')
    .map((one) =>
      stroke(
        one.match(/\S+ \S+ \S+/g)!.map((touch) => place(touch.split(' ').map(Number) as Touch)),
        slant,
      ),
    )
    .join('');

export const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 1-.01 0z`;

/** Puts a drawing made around the origin at a point, turned clockwise by a share of a full turn. */
export const placeAt =
  (left: number, top: number, turn = 0, scale = 1) =>
  ([x, y, radius]: Touch): Touch => {
    const [cos, sin] = [Math.cos(turn * 2 * Math.PI) * scale, Math.sin(turn * 2 * Math.PI) * scale];
    return [left + x * cos - y * sin, top + x * sin + y * cos, radius * scale];
  };

/** Repeats strokes around a point, like petals. A fan spreads them over only a share of the turn, about the top. */
export const rosette = (text: string, count: number, x: number, y: number, scale = 1, fan = 1): string =>
  Array.from({ length: count }, (_, index) =>
    strokes(text, placeAt(x, y, ((index - (count - 1) / 2) / count) * fan, scale)),
  ).join('');
