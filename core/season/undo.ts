// Taking a change back, from its difference.
import { checksumOf, type Difference, type ListDifference, type Revision } from './difference.ts';
import { revertTo } from './edits/revert.ts';
import { sameContent } from './edits/revise.ts';
import { listsOf, rulesOf } from './lists.ts';
import { Refusal } from './refusal.ts';
import type { EditContext, Entry, Revised, Season } from './types.ts';

const byId = (entries: readonly Entry[] = []): Map<string, Entry> =>
  new Map(entries.map((entry) => [entry.id, entry]));

/** The id of a record that is no longer as the change left it, or is gone. */
function changedSince(
  entries: Entry[] | undefined,
  { added, checksums, revised }: ListDifference,
): string | undefined {
  if (!added.length && !revised.length) return undefined;
  const now = byId(entries);
  return (
    revised.find(([, after]) => !now.has(after.id) || !sameContent(now.get(after.id)!, after))?.[1].id ??
    added.find((id, index) => !now.has(id) || (checksums && checksumOf(now.get(id)!) !== checksums[index]))
  );
}

function refuseIfChangedSince(season: Season, { settings, lists }: Difference): void {
  if (settings && !sameContent(season.settings, settings[1]))
    throw new Refusal('changedSince', { list: 'settings' });
  const now = listsOf(season);
  for (const [list, difference] of Object.entries(lists)) {
    const id = changedSince(now.get(list), difference);
    if (id !== undefined) throw new Refusal('changedSince', { list, id });
  }
}

function entriesBefore(list: string, entries: Entry[], { added, revised }: ListDifference): Entry[] {
  if (!added.length && !revised.length) return entries;
  const addedIds = new Set(added);
  const earlier = byId(revised.map(([before]) => before));
  const kept = entries.filter(({ id }) => !addedIds.has(id)).map((entry) => earlier.get(entry.id) ?? entry);
  // Unlike a record that was removed, one whose adding is undone comes in again with its file: it gives up its key.
  const { isImported } = rulesOf(list);
  const keysKept = new Set(kept.map(({ importKey }) => importKey));
  const undone = entries
    .filter(({ id, importKey }) => addedIds.has(id) && (importKey ? !keysKept.has(importKey) : isImported))
    .map((entry) => ({ ...entry, removed: true, importKey: `undone-${entry.id}` }));
  return [...kept, ...undone];
}

/**
 * Takes a change back, as new revisions; the difference that this makes will redo it. Throws a `Refusal` if
 * something else, such as an editor, has since changed one of its records, unless `force` gives that up too.
 */
export function takeBack(
  season: Season,
  difference: Difference,
  context: EditContext,
  { force = false } = {},
): Season {
  if (!force) refuseIfChangedSince(season, difference);
  const touched = new Map(Object.entries(difference.lists));
  const lists = [...listsOf(season)].map(([name, entries]) => [
    name,
    touched.has(name) ? entriesBefore(name, entries, touched.get(name)!) : entries,
  ]);
  const settings = difference.settings?.[0] ?? season.settings;
  return revertTo(season, { ...season, settings, ...Object.fromEntries(lists) }, context);
}

/** A revision shows by its stamp; or by its content, where it has no stamp or a merge has replaced the history. */
function shows(now: Revised | undefined, [before, after]: Revision<Revised>): boolean {
  if (!now) return false;
  const stamp = after.history?.at(-1);
  if (stamp && stamp !== before.history?.at(-1) && now.history?.includes(stamp)) return true;
  return sameContent(now, after) && !sameContent(now, before);
}

/**
 * Gives a function that tells whether a change ever reached this season, as one that was cut short did not. Ask it
 * about the latest change first: it then goes back to how the records were before that one.
 */
export function traceBack(season: Season): (difference: Difference, isKnownToHave?: boolean) => boolean {
  let { settings } = season;
  const records = new Map([...listsOf(season)].map(([name, entries]) => [name, byId(entries)]));
  return (difference, isKnownToHave) => {
    const lists = Object.entries(difference.lists).map(([name, list]) => ({
      ...list,
      now: records.get(name) ?? byId(),
    }));
    const hasReached =
      isKnownToHave ||
      (difference.settings && shows(settings, difference.settings)) ||
      lists.some(
        ({ now, added, revised }) =>
          added.some((id) => now.has(id)) ||
          revised.some((revision) => shows(now.get(revision[1].id), revision)),
      );
    if (!hasReached) return false;
    settings = difference.settings?.[0] ?? settings;
    for (const { now, added, revised } of lists) {
      for (const id of added) now.delete(id);
      for (const [before] of revised) now.set(before.id, before);
    }
    return true;
  };
}
