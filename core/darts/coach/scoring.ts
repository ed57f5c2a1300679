// Where to aim when only points matter.
import { cheapestAim, refineAim, searchBoard } from './aim-search.ts';
import { aimAt, RIM_MM, spotOf, TURN_STEPS, type Spot } from './aims.ts';
import type { Dart } from '../board.ts';
import { intendedDart } from './route.ts';
import { expectation, POINTS, type ThrowModel } from './throw-model.ts';

export interface ScoringAim extends Spot {
  target: Dart;
  /** Points a dart. */
  expected: number;
}

const COSTS = Float64Array.from(POINTS, (points) => -points);

export function scoringAim(model: ThrowModel): ScoringAim {
  const peaks = searchBoard(model, COSTS).map((aim) => refineAim(model, COSTS, aim));
  const aim = cheapestAim(model, COSTS, peaks);
  return { ...spotOf(aim), target: intendedDart(aim) as Dart, expected: -expectation(model, aim, COSTS) };
}

export const HEAT_STEP_MM = 2;

/** Expected points a dart on a square grid that is centred on the bull and covers the doubles, top row first. */
export function heatMap(model: ThrowModel): number[][] {
  const offsets = Array.from({ length: 340 / HEAT_STEP_MM + 1 }, (_, index) => index * HEAT_STEP_MM - 170);
  return offsets.map((down) =>
    offsets.map((across) => {
      const radius = Math.min(Math.round(Math.hypot(across, down)), RIM_MM);
      const angle = Math.round((Math.atan2(across, -down) * TURN_STEPS) / (2 * Math.PI));
      return -expectation(model, aimAt(radius, angle), COSTS);
    }),
  );
}
