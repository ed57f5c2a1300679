// A change as plain JSON data, to store or send now and apply later to whatever the season has become.
import { sameJson } from './edits/revise.ts';
import { listsOf, rulesOf } from './lists.ts';
import { joinOrigins, mergeSeasons } from './merge/merge.ts';
import type { Entry, Season } from './types.ts';

/**
 * The least season that holds a change: the records that changed, the records that they name, and the settings.
 * So it opens by itself where the season is gone, and is checked, stored and merged like any other.
 */
export type SeasonPatch = Season;

/** The records that are new or revised, each with what it replaced. */
export function revisionsBetween<Item extends Entry>(
  before: readonly Item[],
  after: readonly Item[],
): [earlier: Item | undefined, later: Item][] {
  // An edit leaves the records that it does not touch as the very same objects, and most of them in place.
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const earlier = new Map(before.slice(shared).map((entry) => [entry.id, entry]));
  return after
    .slice(shared)
    .filter((entry) => !sameJson(earlier.get(entry.id), entry))
    .map((entry) => [earlier.get(entry.id), entry]);
}

/** With no season before, the patch is the whole season. */
export function changesBetween(before: Season | undefined, after: Season): SeasonPatch {
  if (!before) return after;
  const [earlier, lists] = [listsOf(before), listsOf(after)];
  const wanted = new Map([...lists.keys()].map((name) => [name, new Set<string>()]));
  const patch: Record<string, Entry[]> = {};
  // A record names only those of lists before its own, so going backwards gathers them all.
  for (const [name, entries] of [...lists].reverse()) {
    const ids = wanted.get(name)!;
    for (const [, { id }] of revisionsBetween(earlier.get(name) ?? [], entries)) ids.add(id);
    patch[name] = ids.size ? entries.filter(({ id }) => ids.has(id)) : [];
    for (const record of patch[name])
      for (const [list, named] of Object.entries(rulesOf(name).names?.(record) ?? {}))
        for (const id of named) wanted.get(list)?.add(id);
  }
  return { ...after, ...patch };
}

/**
 * Never refuses, and a patch applied again changes nothing. A season of another origin keeps its own settings.
 * Applied to an earlier patch, it gives the one patch that does the work of both.
 */
export const applyChanges = (season: Season | undefined, patch: SeasonPatch): Season =>
  season ? mergeSeasons(joinOrigins(season, patch, `joined ${patch.origins[0]}`), patch).season : patch;
