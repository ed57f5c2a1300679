import * as v from 'valibot';
import { isSeed, RANDOM_VERSION } from '../random.ts';
import { Refusal } from '../refusal.ts';
import { LayoutSchema } from './check-layout.ts';
import { inReadingOrder } from './geometry.ts';
import { keyOfLayout, ourLayout } from './layout-names.ts';
import type { DealRequest, Game } from './types.ts';

/** In characters. The largest layout takes under half of it. */
const MAX_LINK_LENGTH = 20_000;

const LinkSchema = v.object({
  mahjongg: v.string(),
  deal: v.pipe(v.string(), v.check<string>(isSeed), v.transform(Number)),
  level: v.optional(v.string()),
  v: v.pipe(v.string(), v.transform(Number), v.value(RANDOM_VERSION)),
  slots: v.optional(v.string()),
});

/** The hash of an address that gives this deal. A layout that is not ours travels in it whole. */
export function hashOf({ layout, deal, difficulty }: Game): string {
  const key = keyOfLayout(layout);
  return `#${new URLSearchParams({
    mahjongg: key ?? layout.name,
    deal: String(deal.seed),
    level: deal.random ? 'random' : (difficulty ?? ''),
    v: String(RANDOM_VERSION),
    ...(!key && { slots: layout.slots.map((slot) => slot.join('.')).join('_') }),
  })}`;
}

/** Whether a hash is meant for us. A bare #mahjongg is more likely the page's own anchor. */
export const isDealLink = (hash: string): boolean => !!new URLSearchParams(hash.slice(1)).get('mahjongg');

/** The deal that a hash asks for. Throws a `Refusal<'badLink'>`. */
export function readLink(hash: string): DealRequest {
  const link = v.safeParse(LinkSchema, Object.fromEntries(new URLSearchParams(hash.slice(1))));
  if (!link.success || hash.length > MAX_LINK_LENGTH) throw new Refusal('badLink');
  const { mahjongg: name, deal: seed, level, slots } = link.output;
  const layout = slots
    ? { name, slots: slots.split('_').map((slot) => slot.split('.').map(Number)) }
    : ourLayout(name);
  if (!v.is(LayoutSchema, layout)) throw new Refusal('badLink');
  return { layout: { ...layout, slots: inReadingOrder(layout.slots) }, seed, random: level === 'random' };
}
