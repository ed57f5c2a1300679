// A spread and a way of aiming, put together.
import type { Pausable } from '../../pausable.ts';
import { sum } from '../../sum.ts';
import type { Dart } from '../board.ts';
import type { Out } from '../x01/format.ts';
import { radiusOf } from './aims.ts';
import { createForecaster, visitFrom, type AimChooser, type StillPlaying } from './finishing.ts';
import { createPolicy, type Position } from './policy.ts';
import { throwModel, type ThrowModel } from './throw-model.ts';
import type { Chart } from './usual-aim.ts';

export interface ThrowerOptions {
  sigma: number;
  out: Out;
  /** They follow this chart. Without one, they aim as is best for their σ. */
  chart?: Chart;
  favourite?: Dart;
}

export interface Thrower {
  /** Of one who follows a chart, it has only the chart's few radii. */
  model: ThrowModel;
  /** Gives their aims for every score up to this one. */
  aimingUpTo(score: number): Pausable<AimChooser>;
  forecast(position: Position): Pausable<StillPlaying>;
}

export function* createThrower({ sigma, out, chart, favourite }: ThrowerOptions): Pausable<Thrower> {
  const model = yield* throwModel(sigma, chart && new Set(chart.flat().map(radiusOf)));
  const policy = createPolicy(model, out, favourite);
  const aiming: AimChooser = (remaining, dartsLeft, visitStart) =>
    chart
      ? (chart[remaining] ?? chart.at(-1))[dartsLeft - 1]
      : policy.choose(remaining, dartsLeft, visitStart).aim;
  const forecastFrom = createForecaster(model, out, aiming);

  function* aimingUpTo(score: number): Pausable<AimChooser> {
    if (!chart) yield* policy.solveTo(score);
    return aiming;
  }
  return {
    model,
    aimingUpTo,
    *forecast(position) {
      yield* aimingUpTo(position.visitStart);
      return yield* forecastFrom(position);
    },
  };
}

/** In a leg from `start`, counting three darts a visit. */
export function* dartsSaved(coached: Thrower, usual: Thrower, start: number): Pausable<number> {
  return 3 * (sum(yield* usual.forecast(visitFrom(start))) - sum(yield* coached.forecast(visitFrom(start))));
}
