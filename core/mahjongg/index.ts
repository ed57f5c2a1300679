import { runToEnd } from '../pausable.ts';
import { Dealer } from './dealer/deal.ts';
import { describeFault } from './fault-messages.ts';
import { freeTiles } from './geometry.ts';
import { faultOf } from './layout-faults.ts';
import { readLayouts } from './layout-files.ts';
import { Pile } from './solver/pile.ts';
import { search } from './solver/search.ts';
import { groupOf } from './tiles.ts';
import type { Layout, Pair, Slot } from './types.ts';

export { layouts } from './layouts.ts';
export type { Layout, Pair, Slot };

/** Reads a KMahjongg, Kyodai or GNOME Mahjongg file. Throws an error that names the cause. */
export function parseLayouts(bytes: Uint8Array, fileName: string): Layout[] {
  const result = readLayouts(bytes, fileName);
  if ('cause' in result) throw new Error(describeFault(result, fileName));
  return result;
}

/** The indexes of the free slots, with every tile present. */
export const freeSlots = (slots: readonly Slot[]): number[] => freeTiles(slots);

/**
 * Gives each slot's group, 0 to 35, for a board that can be won. A seed gives the same board for ever.
 * Throws if the layout is unsound or cannot be cleared.
 */
export function deal(layout: Layout, seed: number): { groups: number[] } {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  const fault = faultOf(layout);
  if (fault) throw new Error(describeFault(fault));
  const dealt = runToEnd(new Dealer(layout.slots).deal(seed));
  if (!dealt) throw new Error(describeFault({ name: layout.name, cause: 'unclearable' }));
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
