import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import type { Layout } from './types.ts';

export const MAX_TILES = 576;
/** In half tiles along x and y, and in levels. */
export const MAX_EXTENT = 200;

/**
 * Why a layout, or a file of them, is refused. Each has the value `name`: the layout's, or else the file's.
 * - `damaged`: it is cut short, or holds a size or place that makes no sense
 * - `oddTiles`: has `count`
 * - `overlap`: the tile at `x`, `y`, `z` overlaps another on its level
 * - `garbledName`: the name is not in the `encoding` of the file's format
 * - `fileTooBig`, `tooManyLayouts`, `nameTooLong`: each has its `limit`
 */
export type LayoutRefusalCode =
  | 'notALayout'
  | 'damaged'
  | 'noTiles'
  | 'tooBig'
  | 'oddTiles'
  | 'overlap'
  | 'cannotClear'
  | 'garbledName'
  | 'nameTooLong'
  | 'fileTooBig'
  | 'tooManyLayouts';

/** Why tiles cannot lie like this, if they cannot. Whether they can be cleared is found by dealing. */
export function layoutRefusal({ name, slots }: Layout): Refusal<LayoutRefusalCode> | undefined {
  const count = slots.length;
  if (!count) return new Refusal('noTiles', { name });
  if (!slots.every((slot) => slot.length === 3 && slot.every(Number.isInteger)))
    return new Refusal('damaged', { name });
  if (count > MAX_TILES || slots.flat().some((place) => Math.abs(place) > MAX_EXTENT))
    return new Refusal('tooBig', { name, limit: MAX_TILES });
  for (const [tile, [x, y, z]] of slots.entries())
    for (let earlier = 0; earlier < tile; earlier++) {
      const other = slots[earlier];
      if (other[2] === z && Math.abs(other[0] - x) < 2 && Math.abs(other[1] - y) < 2)
        return new Refusal('overlap', { name, x, y, z });
    }
  if (count % 2) return new Refusal('oddTiles', { name, count });
}

/** A sound layout, as saves, links and the browser's storage hold it. */
export const LayoutSchema: v.GenericSchema<Layout> = v.pipe(
  v.object({ name: v.string(), slots: v.array(v.strictTuple([v.number(), v.number(), v.number()])) }),
  v.check((layout) => !layoutRefusal(layout)),
);
