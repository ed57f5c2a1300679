import { spreadOf } from '../../../core/darts/coach/estimate.ts';
import { winChance } from '../../../core/darts/coach/finishing.ts';
import type { Position } from '../../../core/darts/coach/policy.ts';
import { routeOf, type Route } from '../../../core/darts/coach/route.ts';
import { heatMap, scoringAim } from '../../../core/darts/coach/scoring.ts';
import {
  createThrower,
  dartsSaved,
  type ThrowerOptions,
  type Thrower,
} from '../../../core/darts/coach/thrower.ts';
import type { Pausable } from '../../../core/pausable.ts';
import { heatBands } from './heat-bands.ts';
import type { ThrowStudy } from './types.ts';

export type CoachTasks = {
  spread: typeof spreadOf;
  advise(style: ThrowerOptions, position: Position): Pausable<Route>;
  /** That of the first, who is at the board. */
  winChance(styles: ThrowerOptions[], positions: Position[]): Pausable<number>;
  /** `usual` is a style with a chart. */
  study(usual: ThrowerOptions, start: number): Pausable<ThrowStudy>;
};

/** Each holds about 5 MB. Two pairs at the board and a player's page need six. */
const THROWERS_KEPT = 6;

export default function createTasks(): CoachTasks {
  /** The latest used is the last. */
  const throwers = new Map<string, { making: Pausable<Thrower>; made?: Thrower }>();

  /** Jobs share the making, so that one which is dropped for a newer question leaves its work behind. */
  function* throwerOf(style: ThrowerOptions): Pausable<Thrower> {
    const key = JSON.stringify(style);
    const entry = throwers.get(key) ?? { making: createThrower(style) };
    throwers.delete(key);
    throwers.set(key, entry);
    if (throwers.size > THROWERS_KEPT) throwers.delete([...throwers.keys()][0]);
    while (!entry.made) {
      const step = entry.making.next();
      if (step.done) entry.made = step.value;
      yield;
    }
    return entry.made;
  }

  return {
    spread: spreadOf,
    *advise(style, position) {
      const aiming = yield* (yield* throwerOf(style)).aimingUpTo(position.visitStart);
      return routeOf(aiming, position, style.out);
    },
    *winChance(styles, positions) {
      const throwing = yield* (yield* throwerOf(styles[0])).forecast(positions[0]);
      return winChance(throwing, yield* (yield* throwerOf(styles[1])).forecast(positions[1]));
    },
    *study(usual, start) {
      const coached = yield* throwerOf({ ...usual, chart: undefined });
      const saved = yield* dartsSaved(coached, yield* throwerOf(usual), start);
      const best = scoringAim(coached.model);
      return { best, bands: heatBands(heatMap(coached.model), best.expected), saved };
    },
  };
}
