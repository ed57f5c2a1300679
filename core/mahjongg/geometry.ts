import { groupOf } from './tiles.ts';
import type { Board, Layout, Pair, Slot } from './types.ts';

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

/** Every way to take two matching tiles from among these. */
export const pairsAmong = (board: Board, tiles: readonly number[]): Pair[] =>
  tiles.flatMap((a) =>
    tiles.filter((b) => a < b && groupOf(board[a]!) === groupOf(board[b]!)).map((b): Pair => [a, b]),
  );

/** Level by level, then row by row. Deals depend on the order of the slots, so every layout is put in this one. */
export const inReadingOrder = (slots: readonly Slot[]): Slot[] =>
  [...slots].sort((a, b) => a[2] - b[2] || a[1] - b[1] || a[0] - b[0]);

export const isSameLayout = (a: Layout, b: Layout): boolean =>
  a.name === b.name && String(a.slots) === String(b.slots);

/** Whether two tiles share any ground, whatever their levels. */
export const overlap = (a: Slot, b: Slot): boolean => Math.abs(a[0] - b[0]) < 2 && Math.abs(a[1] - b[1]) < 2;

/** The same shape, with its least x and y at 0. */
export function movedToCorner(slots: readonly Slot[]): Slot[] {
  const [left, top] = [0, 1].map((axis) => Math.min(...slots.map((slot) => slot[axis])));
  return slots.map(([x, y, z]) => [x - left, y - top, z]);
}

/** How far the tiles reach from the corner, in half tiles and in levels. */
export function extentOf(slots: readonly Slot[]): [width: number, height: number, levels: number] {
  const reach = (axis: number, size: number): number =>
    Math.max(0, ...slots.map((slot) => slot[axis] + size));
  return [reach(0, 2), reach(1, 2), reach(2, 1)];
}
