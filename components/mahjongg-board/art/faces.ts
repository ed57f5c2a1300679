import { FIRST_FLOWER, FIRST_SEASON } from '../../../core/mahjongg/tiles.ts';
import type { Face } from '../../../core/mahjongg/types.ts';
import { flowerTile, seasonTile } from './bonus.ts';
import type { Ink, Picture } from './brush.ts';
import { characterTile, dragonTile, windTile } from './characters.ts';
import { bambooTile, dotTile } from './suits.ts';

export const FIRST_WIND = 27;

/** Each family's first face, the ink of its corner index, and what draws its members. */
const FAMILIES: [Face, Ink, (index: number) => Picture][] = [
  [0, 'blue', dotTile],
  [9, 'green', bambooTile],
  [18, 'red', characterTile],
  [FIRST_WIND, 'black', windTile],
  [31, 'black', dragonTile],
  [FIRST_SEASON, 'night', seasonTile],
  [FIRST_FLOWER, 'plum', flowerTile],
];

export function artOf(face: Face): { picture: Picture; indexInk: Ink } {
  const [first, indexInk, draw] = FAMILIES.findLast(([start]) => start <= face)!;
  return { picture: draw(face - first), indexInk };
}
