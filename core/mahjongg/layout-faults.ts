import type { Layout, Slot } from './types.ts';

export const MAX_TILES = 576;
/** In half tiles along x and y, and in levels. */
export const MAX_EXTENT = 200;

/**
 * Why a layout file is refused. `name` is the layout's, or the file's.
 * - `format`: it is none of the three formats
 * - `damaged`: it begins as one, but is cut short or holds a size or place that makes no sense
 * - `overlap`: the tile in `slot` overlaps another on its level
 */
export type LayoutFault = { name: string } & (
  | { cause: 'format' | 'damaged' | 'empty' | 'too-big' }
  | { cause: 'odd'; tiles: number }
  | { cause: 'overlap'; slot: Slot }
);

export function faultOf({ name, slots }: Layout): LayoutFault | undefined {
  const tiles = slots.length;
  if (!tiles) return { name, cause: 'empty' };
  if (!slots.every((slot) => slot.length === 3 && slot.every(Number.isInteger)))
    return { name, cause: 'damaged' };
  if (tiles > MAX_TILES || slots.flat().some((place) => Math.abs(place) > MAX_EXTENT))
    return { name, cause: 'too-big' };
  const slot = slots.find(([x, y, z], tile) =>
    slots.some(
      (other, index) =>
        index < tile && other[2] === z && Math.abs(other[0] - x) < 2 && Math.abs(other[1] - y) < 2,
    ),
  );
  if (slot) return { name, cause: 'overlap', slot };
  if (tiles % 2) return { name, cause: 'odd', tiles };
}
