import { checksumOf, type Difference, type ListDifference } from '../season/difference.ts';
import { sameContent } from '../season/edits/revise.ts';
import { listsOf } from '../season/lists.ts';
import { allLegs } from '../season/live-games.ts';
import type { Entry, Season } from '../season/types.ts';

function whatStandsOfList(entries: readonly Entry[], latestFirst: readonly ListDifference[]): ListDifference {
  const now = new Map(entries.map((entry) => [entry.id, entry]));
  const earlier = new Map<string, Entry>();
  const added = new Set<string>();
  const stateOf = (id: string): Entry | undefined => earlier.get(id) ?? now.get(id);
  for (const { added: ids, checksums, revised } of latestFirst) {
    for (const [before, after] of revised) {
      const state = stateOf(after.id);
      if (state && sameContent(state, after)) earlier.set(after.id, before);
    }
    for (const [index, id] of ids.entries()) {
      const state = stateOf(id);
      if (state && checksumOf(state) === checksums?.[index]) added.add(id);
    }
  }
  const revised = [...earlier].filter(([id]) => !added.has(id));
  return { added: [...added], revised: revised.map(([id, before]) => [before, now.get(id)!]) };
}

/** A player whom the device added stays, if legs from elsewhere have them. */
function sparePlayers(season: Season, lists: Difference['lists']): void {
  const goneLegs = new Set([...(lists.games?.added ?? []), ...(lists.legs?.added ?? [])]);
  const standing = allLegs(season).filter(({ id }) => !goneLegs.has(id));
  const needed = new Set(standing.flatMap(({ sides }) => sides.flatMap(({ players }) => players)));
  lists.players.added = lists.players.added.filter((id) => !needed.has(id));
}

/**
 * One device's changes, oldest first, as one change that can be taken back. A record that somebody else has
 * changed since is theirs now, and is left out.
 */
export function whatStandsOf(season: Season, changes: readonly Difference[]): Difference {
  const latestFirst = changes.toReversed();
  const lists = Object.fromEntries(
    [...listsOf(season)].map(([name, entries]) => [
      name,
      whatStandsOfList(
        entries,
        latestFirst.flatMap((change) => (Object.hasOwn(change.lists, name) ? change.lists[name] : [])),
      ),
    ]),
  );
  sparePlayers(season, lists);
  let { settings } = season;
  for (const change of latestFirst)
    if (change.settings && sameContent(settings, change.settings[1])) settings = change.settings[0];
  return settings === season.settings ? { lists } : { settings: [settings, season.settings], lists };
}
