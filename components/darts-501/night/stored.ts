// What this tablet keeps of a night, beside the season.
import * as v from 'valibot';
import { readVersion, wholeValue } from '../../shared/storage/kinds.ts';

const ids = v.array(v.string());

const nightSchema = v.object({
  version: v.literal(1),
  /** The season's storage key. */
  season: v.string(),
  fixture: v.string(),
  isOpen: v.boolean(),
  /** By line: names that wait for the other captain's. An empty id is a place not yet filled. */
  orders: v.record(v.string(), v.tuple([ids, ids])),
  /** The team whose captain confirmed first, and the card as it then read. */
  agreed: v.optional(v.object({ end: v.picklist([0, 1]), card: v.string() })),
});

export type StoredNight = v.InferOutput<typeof nightSchema>;

export const nightKind = wholeValue(readVersion(1, (stored) => v.parse(nightSchema, stored)));
