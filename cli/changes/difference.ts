// What one change did to a season, in little room, and how to take it back.
import { sameJson } from '../../core/season/edits/revise.ts';
import { revertTo } from '../../core/season/edits/undo.ts';
import { undoneKey } from '../../core/import/keys.ts';
import type {
  EditContext,
  Entry,
  Game,
  Link,
  Player,
  Revised,
  Season,
  Settings,
} from '../../core/season/types.ts';

type Revision<Item> = [before: Item, after: Item];

interface Touched<Item> {
  added: string[];
  revised: Revision<Item>[];
}

export interface Difference {
  settings?: Revision<Settings>;
  players: Touched<Player>;
  links: Touched<Link>;
  games: Touched<Game>;
}

/** An edit leaves the records that it does not touch as the very same objects, and most of them in place. */
function touched<Item extends Entry>(before: Item[], after: Item[]): Touched<Item> {
  const result: Touched<Item> = { added: [], revised: [] };
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const earlier = new Map<string, Item>();
  for (const entry of before.slice(shared)) earlier.set(entry.id, entry);
  for (const entry of after.slice(shared)) {
    const old = earlier.get(entry.id);
    if (!old) result.added.push(entry.id);
    else if (old !== entry) result.revised.push([old, entry]);
  }
  return result;
}

export const differenceOf = (before: Season, after: Season): Difference => ({
  settings: before.settings === after.settings ? undefined : [before.settings, after.settings],
  players: touched(before.players, after.players),
  links: touched(before.links, after.links),
  games: touched(before.games, after.games),
});

/** A record that something else has changed since, such as the scorer or an editor, stays as it now is. */
const earlierRecord = <Item extends Revised>(now: Item, revision?: Revision<Item>): Item =>
  revision && sameJson({ ...now, history: 0 }, { ...revision[1], history: 0 }) ? revision[0] : now;

function earlierEntries<Item extends Entry>(entries: Item[], { added, revised }: Touched<Item>): Item[] {
  const addedIds = new Set(added);
  const revisions = new Map(revised.map((revision) => [revision[0].id, revision]));
  return entries
    .filter(({ id }) => !addedIds.has(id))
    .map((entry) => earlierRecord(entry, revisions.get(entry.id)));
}

/** Takes a change back, as new revisions. One that never reached this season changes nothing. */
export function takeBack(season: Season, difference: Difference, context: EditContext): Season {
  const games = earlierEntries(season.games, difference.games);
  const addedIds = new Set(difference.games.added);
  const keysKept = new Set(games.map((game) => game.importKey));
  const undone = season.games
    .filter(({ id, importKey }) => addedIds.has(id) && !(importKey && keysKept.has(importKey)))
    .map((game) => ({ ...game, removed: true, importKey: undoneKey(game) }));
  const earlier = {
    ...season,
    settings: earlierRecord(season.settings, difference.settings),
    players: earlierEntries(season.players, difference.players),
    links: earlierEntries(season.links, difference.links),
    games: [...games, ...undone],
  };
  return revertTo(season, earlier, context);
}
