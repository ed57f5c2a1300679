import type { Layout, Slot } from './types.ts';

/** The tiles that lie over a tile on any higher level, and those that touch its sides. */
export interface Blockers {
  above: number[];
  left: number[];
  right: number[];
}

/** A slot is taken to be empty where `board` holds null. With no board, all tiles are present. */
export function blockersOf(slots: readonly Slot[], tile: number, board?: readonly unknown[]): Blockers {
  const [x, y, z] = slots[tile];
  const blockers: Blockers = { above: [], left: [], right: [] };
  for (let other = 0; other < slots.length; other++) {
    const slot = slots[other];
    if (Math.abs(slot[1] - y) >= 2 || board?.[other] === null) continue;
    const dx = slot[0] - x;
    if (slot[2] > z && Math.abs(dx) < 2) blockers.above.push(other);
    if (slot[2] === z && Math.abs(dx) === 2) (dx < 0 ? blockers.left : blockers.right).push(other);
  }
  return blockers;
}

export function isFree(slots: readonly Slot[], tile: number, board?: readonly unknown[]): boolean {
  if (board?.[tile] === null) return false;
  const { above, left, right } = blockersOf(slots, tile, board);
  return !above.length && !(left.length && right.length);
}

export const freeTiles = (slots: readonly Slot[], board?: readonly unknown[]): number[] =>
  [...slots.keys()].filter((tile) => isFree(slots, tile, board));

/** Level by level, then row by row. Deals depend on the order of the slots, so every layout is put in this one. */
export const inReadingOrder = (slots: readonly Slot[]): Slot[] =>
  [...slots].sort((a, b) => a[2] - b[2] || a[1] - b[1] || a[0] - b[0]);

export const isSameLayout = (a: Layout, b: Layout): boolean =>
  a.name === b.name && String(a.slots) === String(b.slots);
