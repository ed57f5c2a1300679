import type { Format } from '../darts/x01/format.ts';
import { compareHistories } from './order.ts';
import type { Entry, Game, Season } from './types.ts';

export const sameFormat = (a: Format, b: Format): boolean =>
  a.start === b.start && a.in === b.in && a.out === b.out;

/**
 * For each import key, the record that stands for its row. A row imported into two copies is there twice after
 * their merge; the more edited record speaks for both, so a correction or a deletion of either holds.
 */
export function byImportKey<Item extends Entry>(entries: readonly Item[]): Map<string, Item> {
  const byKey = new Map<string, Item>();
  for (const entry of entries) {
    if (!entry.importKey) continue;
    const twin = byKey.get(entry.importKey);
    if (!twin || compareHistories(entry, twin) > 0) byKey.set(entry.importKey, entry);
  }
  return byKey;
}

const known = new WeakMap<Game[], Game[]>();

/** The legs that stand, in order of play. */
export function liveGames({ games }: Season): Game[] {
  if (!known.has(games)) {
    const byKey = byImportKey(games);
    const stands = (game: Game): boolean =>
      !game.removed && (!game.importKey || byKey.get(game.importKey) === game);
    known.set(games, games.filter(stands));
  }
  return known.get(games)!;
}
