import { MAX_TILES } from '../check-layout.ts';
import type { Slot } from '../types.ts';

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());

/** `cells` runs row by row and level by level, with a 1 at each tile's top left. */
export function slotsInGrid(cells: string, width: number, height: number): Slot[] {
  const slots: Slot[] = [];
  for (const { index } of cells.matchAll(/1/g)) {
    slots.push([index % width, Math.floor(index / width) % height, Math.floor(index / width / height)]);
    if (slots.length > MAX_TILES) break;
  }
  return slots;
}
