import { runToEnd } from '../pausable.ts';
import { Refusal } from '../refusal.ts';
import { layoutRefusal, type LayoutRefusalCode } from './check-layout.ts';
import { Dealer } from './dealer/deal.ts';
import { describeRefusal } from './describe-refusal.ts';
import { freeTiles } from './geometry.ts';
import { readLayouts } from './layout-files/read-layouts.ts';
import { Pile } from './solver/pile.ts';
import { search } from './solver/search.ts';
import { groupOf } from './tiles.ts';
import type { Layout, Pair, Slot } from './types.ts';

export { layouts } from './layouts.ts';
export type { Layout, Pair, Slot };

const errorFor = (refusal: Refusal<LayoutRefusalCode>, fileName?: string): Error =>
  new Error(describeRefusal(refusal, fileName), { cause: refusal });

/** Reads a KMahjongg, Kyodai, GNOME Mahjongg, Mah or xmahjongg file. Throws an error that names the cause. */
export function parseLayouts(bytes: Uint8Array, fileName: string): Layout[] {
  try {
    return readLayouts(bytes, fileName);
  } catch (error) {
    throw error instanceof Refusal ? errorFor(error, fileName) : error;
  }
}

/** The indexes of the free slots, with every tile present. */
export const freeSlots = (slots: readonly Slot[]): number[] => freeTiles(slots);

/**
 * Gives each slot's group, 0 to 35, for a board that can be won. A seed gives the same board for ever.
 * Throws if the layout is unsound or cannot be cleared.
 */
export function deal(layout: Layout, seed: number): { groups: number[] } {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  const refusal = layoutRefusal(layout);
  if (refusal) throw errorFor(refusal);
  const dealt = runToEnd(new Dealer(layout.slots).deal(seed));
  if (!dealt) throw errorFor(new Refusal('cannotClear', { name: layout.name }));
  return { groups: dealt.faces.map(groupOf) };
}

/** Gives pairs of slot indexes in an order that clears the board, or null if it is proved that none does. */
export function solveBoard(slots: readonly Slot[], groups: readonly number[]): Pair[] | null {
  if (groups.length !== slots.length)
    throw new RangeError(
      `Give one group for each slot: there are ${slots.length} slots and ${groups.length} groups.`,
    );
  return runToEnd(search(new Pile(slots), groups));
}
