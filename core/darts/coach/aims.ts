// The spots that a player can aim at: a polar grid, so that it turns with the board.
import { bedAt, RADII, SECTORS, type Dart, type Throw } from '../board.ts';

/** Half a degree a step: 0.9 mm apart at the trebles, 1.4 mm at the doubles. */
export const SECTOR_STEPS = 36;
export const TURN_STEPS = 720;
/** The rim of the board. It can pay to aim outside a double, where a miss does no harm. */
export const RIM_MM = 225;

/** A radius in whole mm and an angle in steps clockwise from the 20, in one number for the solver's sake. */
export type Aim = number;

/** Origin at the bull, y towards the 20. */
export interface Spot {
  xMm: number;
  yMm: number;
}

export const aimAt = (radius: number, angle: number): Aim =>
  (radius << 10) | ((angle + TURN_STEPS) % TURN_STEPS);

export const radiusOf = (aim: Aim): number => aim >> 10;

export const angleOf = (aim: Aim): number => aim & 1023;

export function spotOf(aim: Aim): Spot {
  const radians = (2 * Math.PI * angleOf(aim)) / TURN_STEPS;
  return { xMm: radiusOf(aim) * Math.sin(radians), yMm: radiusOf(aim) * Math.cos(radians) };
}

/** The middle of a bed; of the larger one, for a single. */
export function middleOf(dart: Dart): Aim {
  if (dart[1] === 'B') return aimAt(dart === 'SB' ? 11 : 0, 0);
  const sector = SECTORS.findIndex((number) => number === +dart.slice(1));
  return aimAt({ S: 135, D: 166, T: 103 }[dart[0]]!, sector * SECTOR_STEPS);
}

/** The bed under an aim, or the double beside one that is outside them all. */
export const targetOf = (aim: Aim): Dart =>
  bedAt(Math.min(radiusOf(aim), RADII.doubleOuter), angleOf(aim) / SECTOR_STEPS) as Dart;

/** Nearer the wire than this, nobody can aim outside it on purpose. */
const WIRE_MM = 2;

/** Says so if an aim is not where a player would look for its bed: the small single, or beyond the doubles. */
export function unusualPlaceOf(dart: Throw, radius: number): 'inner' | 'outside' | undefined {
  if (radius > RADII.doubleOuter + WIRE_MM) return 'outside';
  return /S\d/.test(dart) && radius <= RADII.trebleInner ? 'inner' : undefined;
}
