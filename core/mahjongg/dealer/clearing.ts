import type { Pausable } from '../../pausable.ts';
import type { Random } from '../../random.ts';
import type { Pile } from '../solver/pile.ts';
import { playSimply } from './simple-play.ts';

const RANDOM_TRIES = 30;

/** Tries every pair of free tiles, the last slots (the highest) first. What it skips cannot change what it finds. */
function* clearFromTop(pile: Pile, deadEnds: Set<string>): Pausable<boolean> {
  if (pile.isCleared) return true;
  const free = pile.freeTiles();
  // The free tiles tell which tiles remain.
  const position = String(free);
  if (deadEnds.has(position) || pile.runsDry()) return false;
  yield;
  const mark = pile.mark();
  for (let first = free.length; first--;)
    for (let second = first; second--;) {
      pile.take(free[first]);
      pile.take(free[second]);
      if (yield* clearFromTop(pile, deadEnds)) return true;
      pile.rewind(mark);
    }
  deadEnds.add(position);
  return false;
}

/** An order in which the pile comes apart two free tiles at a time, whatever they show. Null if there is none. */
export function* clearingOrder(pile: Pile, random: Random): Pausable<number[] | null> {
  const alike = Array<number>(pile.size).fill(0);
  for (let tries = 0; tries < RANDOM_TRIES; tries++) if (playSimply(pile, alike, random)) return pile.taken;
  pile.rewind();
  return (yield* clearFromTop(pile, new Set())) ? pile.taken : null;
}
