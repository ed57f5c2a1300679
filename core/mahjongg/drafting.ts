// Building a layout, a tile at a time.
import { MAX_TILES } from './check-layout.ts';
import { inReadingOrder, overlap } from './geometry.ts';
import type { Slot } from './types.ts';

/** The ground that is built on, in half tiles, and the ways in which each change is mirrored across it. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly mirrorsAcross: boolean;
  readonly mirrorsDown: boolean;
}

const collide = (a: Slot, b: Slot): boolean => a[2] === b[2] && overlap(a, b);

/** The tile that is in the way of one at this place, if any. */
export const tileInTheWay = (slots: readonly Slot[], place: Slot): Slot | undefined =>
  slots.find((slot) => collide(slot, place));

function imagesOf([x, y, z]: Slot, { width, height, mirrorsAcross, mirrorsDown }: Sheet): Slot[] {
  const columns = mirrorsAcross ? [x, width - 2 - x] : [x];
  const rows = mirrorsDown ? [y, height - 2 - y] : [y];
  return columns.flatMap((column) => rows.map((row): Slot => [column, row, z]));
}

/** Adds a tile and its mirror images, wherever there is room. */
export function withTile(slots: readonly Slot[], place: Slot, sheet: Sheet): Slot[] {
  const added = [...slots];
  for (const image of imagesOf(place, sheet))
    if (added.length < MAX_TILES && !tileInTheWay(added, image)) added.push(image);
  return inReadingOrder(added);
}

/** Removes a tile and its mirror images. */
export function withoutTile(slots: readonly Slot[], tile: Slot, sheet: Sheet): Slot[] {
  const images = imagesOf(tile, sheet).map(String);
  return slots.filter((slot) => !images.includes(String(slot)));
}
