import * as v from 'valibot';
import { isSeed, RANDOM_VERSION } from '../random.ts';
import { Refusal } from '../refusal.ts';
import { LayoutSchema } from './check-layout.ts';
import { dailyDeal } from './daily.ts';
import { inReadingOrder } from './geometry.ts';
import { keyOfLayout, ourLayout } from './layout-names.ts';
import type { Deal, DealRequest, Game, PuzzleRequest } from './types.ts';

/** In characters. The largest layout takes under half of it. */
const MAX_LINK_LENGTH = 20_000;

const LinkSchema = v.object({
  mahjongg: v.string(),
  deal: v.pipe(v.string(), v.check<string>(isSeed), v.transform(Number)),
  level: v.optional(v.string()),
  v: v.pipe(v.string(), v.transform(Number), v.value(RANDOM_VERSION)),
  slots: v.optional(v.string()),
  tiles: v.optional(v.string()),
});

export type LinkedDeal = Pick<Game, 'layout' | 'difficulty' | 'puzzle'> & { deal: Omit<Deal, 'faces'> };

/** The hash of an address that gives this deal. A layout that is not ours travels in it whole. */
export function hashOf({ layout, deal, difficulty, puzzle }: LinkedDeal): string {
  const key = puzzle ? 'puzzle' : keyOfLayout(layout);
  return `#${new URLSearchParams({
    mahjongg: key ?? layout.name,
    deal: String(deal.seed),
    level: deal.random ? 'random' : (difficulty ?? ''),
    ...(!key && {
      tiles: String(layout.slots.length),
      slots: layout.slots.map((slot) => slot.join('.')).join('_'),
    }),
    // Last, so that a link cut short anywhere lacks it.
    v: String(RANDOM_VERSION),
  })}`;
}

/** Whether a hash is meant for us. A bare #mahjongg is more likely the page's own anchor. */
export const isDealLink = (hash: string): boolean => !!new URLSearchParams(hash.slice(1)).get('mahjongg');

/** The deal that a hash asks for. Throws a `Refusal<'badLink'>`. */
export function readLink(hash: string, today: number): DealRequest | PuzzleRequest {
  if (hash === '#mahjongg=daily') return dailyDeal(today);
  const link = v.safeParse(LinkSchema, Object.fromEntries(new URLSearchParams(hash.slice(1))));
  if (!link.success || hash.length > MAX_LINK_LENGTH) throw new Refusal('badLink');
  const { mahjongg: name, deal: seed, level, slots, tiles } = link.output;
  if (name === 'puzzle' && !slots) return { puzzle: seed };
  const layout = slots
    ? { name, slots: slots.split('_').map((slot) => slot.split('.').map(Number)) }
    : ourLayout(name);
  if (!v.is(LayoutSchema, layout) || (tiles && Number(tiles) !== layout.slots.length))
    throw new Refusal('badLink');
  return { layout: { ...layout, slots: inReadingOrder(layout.slots) }, seed, random: level === 'random' };
}
