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
  const theirs = yield* stronger.forecast(visitFrom(start));
  function* from(score: number): Pausable<Handicap> {
    const ours = yield* weaker.forecast(visitFrom(score));
    return { start: score, winChance: (winChance(ours, theirs) + 1 - winChance(theirs, ours)) / 2 };
  }
  let easier = yield* from(Math.min(LOWEST_START, start));
  // The full start costs the most to forecast, and few come near enough to need it.
  let harder: Handicap | undefined;
  while (easier.winChance > 0.5 && (harder?.start ?? start) - easier.start > 1) {
    const middle: Handicap = yield* from((easier.start + (harder?.start ?? start)) >> 1);
    if (middle.winChance > 0.5) easier = middle;
    else harder = middle;
  }
  harder ??= yield* from(start);
  return easier.winChance - 0.5 < 0.5 - harder.winChance ? easier : harder;
}
