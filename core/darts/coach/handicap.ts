import type { Pausable } from '../../pausable.ts';
import { visitFrom, winChance } from './finishing.ts';
import type { Thrower } from './thrower.ts';

export interface Handicap {
  start: number;
  /** Of the player on that start, when the two take turns to throw first. */
  winChance: number;
}

/** Below this a start is all doubles, and a lower one is no longer an easier one. */
const LOWEST_START = 40;

/** The start that gives `weaker` an even chance against `stronger` on `start`, or the nearest there is. */
export function* evenStart(weaker: Thrower, stronger: Thrower, start: number): Pausable<Handicap> {
  const theirs = yield* stronger.survival(visitFrom(start));
  function* from(score: number): Pausable<Handicap> {
    const ours = yield* weaker.survival(visitFrom(score));
    return { start: score, winChance: (winChance(ours, theirs) + 1 - winChance(theirs, ours)) / 2 };
  }
  let [easier, harder] = [yield* from(Math.min(LOWEST_START, start)), yield* from(start)];
  while (easier.winChance > 0.5 && harder.winChance < 0.5 && harder.start - easier.start > 1) {
    const middle = yield* from((easier.start + harder.start) >> 1);
    if (middle.winChance > 0.5) easier = middle;
    else harder = middle;
  }
  return easier.winChance - 0.5 < 0.5 - harder.winChance ? easier : harder;
}
