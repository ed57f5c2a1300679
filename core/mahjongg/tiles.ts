import type { Face } from './types.ts';

export const FACE_COUNT = 42;
export const GROUP_COUNT = 36;
export const FIRST_SEASON = 34;
export const FIRST_FLOWER = 38;

/** Tiles of one group match. The four seasons are group 34, and the four flowers 35. */
export const groupOf = (face: Face): number =>
  face < FIRST_SEASON ? face : FIRST_SEASON + Number(face >= FIRST_FLOWER);

/** The face of a group's `copy`th tile. */
export const faceOf = (group: number, copy: number): Face =>
  group < FIRST_SEASON ? group : (group > FIRST_SEASON ? FIRST_FLOWER : FIRST_SEASON) + (copy % 4);
