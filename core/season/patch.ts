// A change as plain JSON data, to store or send now and apply later to whatever the season has become.
import { revisionsBetween } from './difference.ts';
import { listsOf } from './lists.ts';
import { joinOrigins, mergeSeasons } from './merge/merge.ts';
import type { Entry, Season } from './types.ts';

/**
 * The least season that holds a change: the records that changed, the records that they name, and the settings.
 * So it opens by itself where the season is gone, and is checked, stored and merged like any other.
 */
export type SeasonPatch = Season;

function addTexts(value: unknown, texts: Set<string>): void {
  if (typeof value === 'string') texts.add(value);
  else if (value && typeof value === 'object') for (const part of Object.values(value)) addTexts(part, texts);
}

/** With no season before, the patch is the whole season. */
export function changesBetween(before: Season | undefined, after: Season): SeasonPatch {
  if (!before) return after;
  const earlier = listsOf(before);
  // Any text in a record may be the id of another, even in a list that we do not know. One too many does no harm.
  const wanted = new Set<string>();
  // A record names only those of lists before its own, so going backwards gathers them all.
  const lists = [...listsOf(after)].reverse().map(([name, entries]): [string, Entry[]] => {
    for (const [, { id }] of revisionsBetween(earlier.get(name) ?? [], entries)) wanted.add(id);
    const records = entries.filter(({ id }) => wanted.has(id));
    addTexts(records, wanted);
    return [name, records];
  });
  return { ...after, ...Object.fromEntries(lists) };
}

/**
 * Never refuses, and a patch applied again changes nothing. A season of another origin keeps its own settings.
 * Applied to an earlier patch, it gives the one patch that does the work of both.
 */
export const applyChanges = (season: Season | undefined, patch: SeasonPatch): Season =>
  season ? mergeSeasons(joinOrigins(season, patch, `joined ${patch.origins[0]}`), patch).season : patch;
