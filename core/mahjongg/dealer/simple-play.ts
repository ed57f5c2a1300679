import { randomBelow, type Random } from '../../random.ts';
import type { Pile } from '../solver/pile.ts';

/** Removes an item in constant time, by moving the last into its place. */
function pluck(items: number[], at: number): number {
  const item = items[at];
  items[at] = items[items.length - 1];
  items.pop();
  return item;
}

/**
 * Plays one game with no thought for what lies ahead, and says whether it won: it takes a group whose tiles are
 * all free if there is one, and otherwise a pair at random. The pile is left as the game ended.
 * Numbered deals depend on every step of this, so it must never change.
 */
export function playSimply(pile: Pile, groups: readonly number[], random: Random): boolean {
  pile.rewind();
  const blocked: number[] = [];
  const free: number[][] = [];
  for (const group of groups) {
    blocked[group] = (blocked[group] ?? 0) + 1;
    free[group] ??= [];
  }
  const withPair: number[] = [];
  const freed = pile.freeTiles();
  for (;;) {
    while (freed.length) {
      const tile = freed.pop()!;
      const group = groups[tile];
      blocked[group]--;
      if (free[group].push(tile) === 2) withPair.push(group);
    }
    if (!withPair.length) return pile.isCleared;
    let at = withPair.findIndex((group) => !blocked[group]);
    if (at < 0) at = randomBelow(random, withPair.length);
    const tiles = free[withPair[at]];
    pile.take(pluck(tiles, randomBelow(random, tiles.length)), freed);
    pile.take(pluck(tiles, randomBelow(random, tiles.length)), freed);
    if (tiles.length < 2) pluck(withPair, at);
  }
}
