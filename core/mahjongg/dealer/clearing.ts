// Whether a shape comes apart two free tiles at a time, whatever the tiles show.
import type { Pausable } from '../../pausable.ts';
import type { Random } from '../../random.ts';
import type { Pile } from '../solver/pile.ts';
import { playSimply } from './simple-play.ts';

const RANDOM_TRIES = 30;

/**
 * Gives a test that the pile has too few turns left. Taking two tiles a turn is two-processor scheduling, and this
 * is Garey and Johnson's bound for it: each tile's "tail" is the turns needed by the tiles that cannot go before it.
 */
function turnsRunOut(pile: Pile): () => boolean {
  const tiles = pile.waves().flat().reverse();
  const tails: number[] = [];
  const turnsFor = (some: number[]): number =>
    some
      .map((tile) => tails[tile])
      .sort((a, b) => b - a)
      .reduce((most, tail, rank) => Math.max(most, tail + 1 + (rank >> 1)), 0);
  for (const tile of tiles) {
    const ahead = new Set(pile.waves(tile).flat());
    tails[tile] = turnsFor(tiles.filter((other) => !ahead.has(other)));
  }
  return () => 2 * turnsFor(tiles.filter((tile) => pile.has(tile))) > pile.size - pile.count;
}

/** Tries every pair of free tiles, the last slots (the highest) first. What it skips cannot change what it finds. */
function* clearFromTop(
  pile: Pile,
  isHopeless = turnsRunOut(pile),
  seen = new Set<string>(),
): Pausable<boolean> {
  if (pile.isCleared) return true;
  const free = pile.freeTiles();
  // The free tiles tell which tiles remain.
  const position = String(free);
  if (seen.has(position)) return false;
  seen.add(position);
  yield;
  if (pile.runsDry() || isHopeless()) return false;
  const mark = pile.mark();
  for (let first = free.length; first--;)
    for (let second = first; second--;) {
      pile.take(free[first]);
      pile.take(free[second]);
      if (yield* clearFromTop(pile, isHopeless, seen)) return true;
      pile.rewind(mark);
    }
  return false;
}

/** The tiles in an order that clears the pile, or null if there is none. */
export function* clearingOrder(pile: Pile, random: Random): Pausable<number[] | null> {
  const alike = Array<number>(pile.size).fill(0);
  for (let tries = 0; tries < RANDOM_TRIES; tries++) if (playSimply(pile, alike, random)) return pile.taken;
  pile.rewind();
  return (yield* clearFromTop(pile)) ? pile.taken : null;
}
