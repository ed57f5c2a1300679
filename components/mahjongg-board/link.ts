import { inReadingOrder } from '../../core/mahjongg/geometry.ts';
import { faultOf } from '../../core/mahjongg/layout-faults.ts';
import type { Difficulty, Game, Layout, Slot } from '../../core/mahjongg/types.ts';
import { isSeed, RANDOM_VERSION } from '../../core/random.ts';
import { keyOfLayout, ourLayout } from './names.ts';

/** A deal that someone asks for. With no number, it is any of the kind that the settings name. */
export interface Order {
  layout: Layout;
  seed?: number;
  random?: boolean;
}

/** The hash of an address that gives this deal. A layout that is not ours travels in it whole. */
export function hashOf({ layout, deal }: Game, difficulty?: Difficulty): string {
  const key = keyOfLayout(layout);
  return `#${new URLSearchParams({
    mahjongg: key ?? layout.name,
    deal: String(deal.seed),
    level: deal.random ? 'random' : (difficulty ?? ''),
    v: String(RANDOM_VERSION),
    ...(!key && { slots: layout.slots.map((slot) => slot.join('.')).join('_') }),
  })}`;
}

/** Undefined if the hash is not meant for us, and null if it is but cannot be followed. */
export function orderInHash(hash: string): Order | null | undefined {
  const { mahjongg: name, deal, level, v, slots } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  // A bare #mahjongg is more likely the page's own anchor.
  if (!name) return undefined;
  const layout = slots
    ? {
        name,
        slots: inReadingOrder(slots.split('_').map((slot) => slot.split('.').map(Number) as unknown as Slot)),
      }
    : ourLayout(name);
  return layout && !faultOf(layout) && isSeed(deal) && Number(v) === RANDOM_VERSION
    ? { layout, seed: Number(deal), random: level === 'random' }
    : null;
}
