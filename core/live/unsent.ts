import { revisionsBetween } from '../season/difference.ts';
import { sameJson, withEntries } from '../season/edits/revise.ts';
import { listsOf } from '../season/lists.ts';
import { mergeSeasons } from '../season/merge/merge.ts';
import { changesBetween, type SeasonPatch } from '../season/patch.ts';
import type { Entry, Season } from '../season/types.ts';
import { headerOf } from './shared-season.ts';

/** Well within the server's limit on a message, even with the records that these name. */
const PARCEL_CHARACTERS = 200_000;

export interface Unsent {
  /** How many records the server lacks, or has an older revision of. */
  count: number;
  /** As many of them as go in one message, those that others name first. */
  parcel?: SeasonPatch;
}

/** What a merge of `own` would change on the server. Throws a `Refusal` if they are different seasons. */
export function unsentOf(served: Season, own: Season): Unsent {
  const merged = mergeSeasons(served, own).season;
  const servedLists = listsOf(served);
  let count = Number(!sameJson(headerOf(served), headerOf(merged)));
  let room = PARCEL_CHARACTERS;
  const lists = [...listsOf(merged)].map(([name, entries]): [string, Entry[]] => {
    const before = servedLists.get(name) ?? [];
    const lacking = revisionsBetween(before, entries).map(([, entry]) => entry);
    count += lacking.length;
    const packed: Entry[] = [];
    for (const entry of lacking) {
      if (room <= 0) break;
      packed.push(entry);
      room -= JSON.stringify(entry).length;
    }
    return [name, packed.length ? withEntries(before, packed) : before];
  });
  if (!count) return { count };
  return {
    count,
    parcel: changesBetween(served, { ...served, ...headerOf(merged), ...Object.fromEntries(lists) }),
  };
}
