// Undo writes new revisions. Putting the old file back would let the next merge bring the mistake back too.
import { compareEntries } from '../order.ts';
import type { EditContext, Entry, Revised, Season } from '../types.ts';
import { extendHistory, sameContent } from './revise.ts';

function revertRecord<Item extends Revised>(now: Item, before: Item, context: EditContext): Item {
  return sameContent(now, before) ? now : { ...before, history: extendHistory(now, context) };
}

function revertEntries<Item extends Entry>(now: Item[], before: Item[], context: EditContext): Item[] {
  const earlier = new Map(before.map((entry) => [entry.id, entry]));
  return now
    .map((entry) => revertRecord(entry, earlier.get(entry.id) ?? { ...entry, removed: true }, context))
    .sort(compareEntries);
}

/** Gives the season the content that it had earlier. What has been added since is marked as removed. */
export function revertTo(current: Season, earlier: Season, context: EditContext): Season {
  // A twin that a merge brought in takes the content of the leg that was here: marking it would remove both.
  const ids = new Set(earlier.games.map((game) => game.id));
  const byKey = new Map(earlier.games.map((game) => [game.importKey, game]));
  const twins = current.games.flatMap(({ id, importKey, history }) =>
    importKey && !ids.has(id) && byKey.has(importKey) ? { ...byKey.get(importKey)!, id, history } : [],
  );
  return {
    ...current,
    settings: revertRecord(current.settings, earlier.settings, context),
    players: revertEntries(current.players, earlier.players, context),
    links: revertEntries(current.links, earlier.links, context),
    games: revertEntries(current.games, [...earlier.games, ...twins], context),
  };
}
