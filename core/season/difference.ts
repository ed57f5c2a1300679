// What one change did to a season, in little room: plain JSON data, from which it can be taken back.
import { sameJson } from './edits/revise.ts';
import { listsOf } from './lists.ts';
import type { Entry, Revised, Season, Settings } from './types.ts';

export type Revision<Item> = [before: Item, after: Item];

export interface ListDifference {
  /** Ids. An import may add 100,000 records, so they are not kept whole. */
  added: string[];
  /** Of each added record, to tell whether it has changed since. Older journals have none. */
  checksums?: number[];
  revised: Revision<Entry>[];
}

export interface Difference {
  settings?: Revision<Settings>;
  /** Every list, known or not, by name. */
  lists: Record<string, ListDifference>;
}

/** The records that are new or revised, each with what it replaced. */
export function revisionsBetween<Item extends Entry>(
  before: readonly Item[],
  after: readonly Item[],
): [before: Item | undefined, after: Item][] {
  // An edit leaves the records that it does not touch as the very same objects, and most of them in place.
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const earlier = new Map(before.slice(shared).map((entry) => [entry.id, entry]));
  return after
    .slice(shared)
    .filter((entry) => !sameJson(earlier.get(entry.id), entry))
    .map((entry) => [earlier.get(entry.id), entry]);
}

const mix = (hash: number, part: number): number => Math.imul(hash ^ (hash >>> 15) ^ part, 16777619);

/** The same whatever the order of an object's keys, which an editor may change. */
function hashOf(value: unknown): number {
  let hash = 1;
  if (Array.isArray(value)) for (const item of value) hash = mix(hash, hashOf(item));
  else if (value && typeof value === 'object') {
    for (const [key, part] of Object.entries(value))
      if (part !== undefined) hash = (hash + mix(hashOf(key), hashOf(part))) | 0;
  } else {
    const text = String(value);
    for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  }
  return hash;
}

/** Of what a record says, however it came to. Checksums are stored, so how one is made is fixed for good. */
export const checksumOf = (record: Revised): number =>
  hashOf({ ...record, seq: undefined, history: undefined });

function listDifference(before: readonly Entry[], after: readonly Entry[]): ListDifference {
  const revisions = revisionsBetween(before, after);
  const added = revisions.filter(([earlier]) => !earlier).map(([, entry]) => entry);
  return {
    added: added.map(({ id }) => id),
    checksums: added.map(checksumOf),
    revised: revisions.filter((revision): revision is Revision<Entry> => !!revision[0]),
  };
}

export function differenceOf(before: Season, after: Season): Difference {
  const earlier = listsOf(before);
  const lists = Object.fromEntries(
    [...listsOf(after)].map(([name, entries]) => [name, listDifference(earlier.get(name) ?? [], entries)]),
  );
  return sameJson(before.settings, after.settings)
    ? { lists }
    : { settings: [before.settings, after.settings], lists };
}
