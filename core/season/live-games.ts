import type { Format } from '../darts/x01/format.ts';
import { compareHistories } from './order.ts';
import type { Game, Season } from './types.ts';

export const sameFormat = (a: Format, b: Format): boolean =>
  a.start === b.start && a.in === b.in && a.out === b.out;

/**
 * For each import key, the record that stands for its leg. A row imported into two copies is there twice after
 * their merge; the more edited record speaks for both, so a correction or a deletion of either holds.
 */
export function gamesByImportKey(games: readonly Game[]): Map<string, Game> {
  const byKey = new Map<string, Game>();
  for (const game of games) {
    if (!game.importKey) continue;
    const twin = byKey.get(game.importKey);
    if (!twin || compareHistories(game, twin) > 0) byKey.set(game.importKey, game);
  }
  return byKey;
}

const known = new WeakMap<Game[], Game[]>();

/** The legs that stand, in order of play. */
export function liveGames({ games }: Season): Game[] {
  if (!known.has(games)) {
    const byKey = gamesByImportKey(games);
    const stands = (game: Game): boolean =>
      !game.removed && (!game.importKey || byKey.get(game.importKey) === game);
    known.set(games, games.filter(stands));
  }
  return known.get(games)!;
}
