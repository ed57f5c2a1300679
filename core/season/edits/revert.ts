// Going back writes new revisions. Putting the old file back would let the next merge bring the mistake back too.
import { listsOf } from '../lists.ts';
import { compareEntries } from '../order.ts';
import type { EditContext, Entry, Revised, Season } from '../types.ts';
import { extendHistory, sameContent } from './revise.ts';

function revertRecord<Item extends Revised>(now: Item, before: Item, context: EditContext): Item {
  return sameContent(now, before) ? now : { ...before, history: extendHistory(now, context) };
}

function revertEntries(now: Entry[], before: Entry[], context: EditContext): Entry[] {
  if (now === before) return now;
  const byId = new Map(before.map((entry) => [entry.id, entry]));
  const byKey = new Map(before.map((entry) => [entry.importKey, entry]));
  const earlierOf = (entry: Entry): Entry => {
    // A twin that a merge brought in takes the content of the record that was here: marking it would remove both.
    const twin = entry.importKey && byKey.get(entry.importKey);
    return byId.get(entry.id) ?? (twin ? { ...twin, id: entry.id } : { ...entry, removed: true });
  };
  return now.map((entry) => revertRecord(entry, earlierOf(entry), context)).sort(compareEntries);
}

/** Gives the season the content that it had earlier. What has been added since is marked as removed. */
export function revertTo(current: Season, earlier: Season, context: EditContext): Season {
  const before = listsOf(earlier);
  const settings = revertRecord(current.settings, earlier.settings, context);
  const lists = [...listsOf(current)].map(([name, now]) => [
    name,
    revertEntries(now, before.get(name) ?? [], context),
  ]);
  return { ...current, settings, ...Object.fromEntries(lists) };
}
