/** The numbers, clockwise from the top. */
export const SECTORS = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5] as const;

/** The wires' distances from the centre, in mm. */
export const RADII = {
  innerBull: 6.35,
  outerBull: 15.9,
  trebleInner: 99,
  trebleOuter: 107,
  doubleInner: 162,
  doubleOuter: 170,
} as const;

/** The same from the bull outwards, and the beds that lie just inside each. */
export const WIRES = [
  RADII.innerBull,
  RADII.outerBull,
  RADII.trebleInner,
  RADII.trebleOuter,
  RADII.doubleInner,
  RADII.doubleOuter,
];
export const BEDS = ['DB', 'SB', 'S', 'T', 'S', 'D'];

export type Ring = 'S' | 'D' | 'T';
/** A single, double or treble; `SB` is the outer bull and `DB` the inner. */
export type Dart = `${Ring}${(typeof SECTORS)[number]}` | 'SB' | 'DB';
export type Throw = Dart | 'miss';

const POINTS = new Map<unknown, number>([
  ...[...'SDT'].flatMap((ring, index) => SECTORS.map((n) => [ring + n, n * (index + 1)] as const)),
  ['SB', 25],
  ['DB', 50],
]);

/** All 62 ways for a dart to score. */
export const DARTS = [...POINTS.keys()] as readonly Dart[];

export const isThrow = (value: unknown): value is Throw => value === 'miss' || POINTS.has(value);

export const points = (dart: Throw): number => POINTS.get(dart) ?? 0;

/** The inner bull is a double. */
export const isDouble = (dart: Throw): boolean => dart[0] === 'D';

/** What a dart scores so far from the bull, and so many sectors clockwise from the middle of the 20. */
export function bedAt(radiusMm: number, sectors: number): Throw {
  const bed = BEDS[WIRES.findIndex((wire) => radiusMm <= wire)] ?? 'miss';
  return (bed.length > 1 ? bed : bed + SECTORS[(Math.round(sectors) + 20) % 20]) as Throw;
}

/** What a dart scores at a spot: origin at the bull, y towards the 20. */
export const dartAt = (xMm: number, yMm: number): Throw =>
  bedAt(Math.hypot(xMm, yMm), (Math.atan2(xMm, yMm) * 10) / Math.PI);
