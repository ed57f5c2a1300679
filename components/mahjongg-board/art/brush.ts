// The tools that the faces are drawn with. Each gives SVG path data to be filled, and all wind the same way, so
// that shapes of one ink can share a path and overlap without leaving holes.

export type Ink = 'black' | 'red' | 'green' | 'blue' | 'gold' | 'plum' | 'blush' | 'night' | 'bare';

/** Coats of ink, the lowest first, on a sheet 100 wide and 120 high. `bare` is the colour of the tile. */
export type Picture = [Ink, string][];

/** Where the brush is, and how far it spreads there. */
export type Touch = [x: number, y: number, radius: number];

const STEPS = 5;

/** The value at `t` of the way from b to c, on a Catmull-Rom curve through a, b, c and d. */
const curve = (a: number, b: number, c: number, d: number, t: number): number =>
  b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));

/** A curve through the touches, which eases the pressure as well as the line. */
function smooth(touches: Touch[]): Touch[] {
  if (touches.length === 2) return touches;
  const line: Touch[] = [];
  for (let at = 0; at < touches.length - 1; at++) {
    const b = touches[at];
    const c = touches[at + 1];
    const a = touches[at - 1] ?? b;
    const d = touches[at + 2] ?? c;
    for (let step = 0; step < STEPS; step++)
      line.push(b.map((_, i) => curve(a[i], b[i], c[i], d[i], step / STEPS)) as Touch);
  }
  return [...line, touches.at(-1)!];
}

const rounded = (length: number): number => Math.round(length * 10) / 10;

/** The point on the rim of the tip that lies farthest in a direction. */
function rim(touch: Touch, outward: number, slant: number): string {
  const u = Math.cos(outward) + slant * Math.sin(outward);
  const v = Math.sin(outward) + slant * Math.cos(outward);
  const reach = touch[2] / Math.sqrt(u * u + v * v);
  return `${rounded(touch[0] + reach * (u + slant * v))} ${rounded(touch[1] + reach * (v + slant * u))}`;
}

/** The outline that a tip leaves along a line. `slant` draws it out diagonally, as a writing brush is held. */
export function stroke(touches: Touch[], slant = 0): string {
  const line = smooth(touches);
  const outline: string[] = [];
  for (const side of [line, line.toReversed()])
    side.forEach((touch, index) => {
      const from = side[index - 1] ?? touch;
      const to = side[index + 1] ?? touch;
      const left = Math.atan2(to[1] - from[1], to[0] - from[0]) - Math.PI / 2;
      // At the end of a side, the outline goes round the tip.
      const points = to === touch ? 6 : 1;
      for (let point = 0; point < points; point++)
        outline.push(rim(touch, left + (point * Math.PI) / 6, slant));
    });
  return `M${outline.join(' ')}z`;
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
