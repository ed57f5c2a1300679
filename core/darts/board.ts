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

/** What a dart scores at a spot: origin at the bull, y towards the 20. */
export function dartAt(xMm: number, yMm: number): Throw {
  const radius = Math.hypot(xMm, yMm);
  if (radius > RADII.doubleOuter) return 'miss';
  if (radius <= RADII.outerBull) return radius <= RADII.innerBull ? 'DB' : 'SB';
  const sector = SECTORS[(Math.round((Math.atan2(xMm, yMm) * 10) / Math.PI) + 20) % 20];
  if (radius > RADII.doubleInner) return `D${sector}`;
  return radius > RADII.trebleInner && radius <= RADII.trebleOuter ? `T${sector}` : `S${sector}`;
}
