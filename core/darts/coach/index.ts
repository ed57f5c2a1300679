// The coach for users' programs: plain calls, with their arguments checked.
import { runToEnd } from '../../pausable.ts';
import type { Dart } from '../board.ts';
import { spotOf, targetOf, type Spot } from './aims.ts';
import { createPolicy, type Position } from './policy.ts';
import { scoringAim, type ScoringAim } from './scoring.ts';
import { throwModel, type ThrowModel } from './throw-model.ts';

export interface Advice extends Spot {
  /** The bed under the aim, or the double beside an aim that lies outside the doubles. */
  target: Dart;
  /** The visit in hand counts as one. */
  expectedVisits: number;
}

export interface LegPolicy {
  advise(position: Position): Advice;
}

const SIGMAS = [0.5, 300];
const HIGHEST_SCORE = 10_001;

function checkedModel(sigmaMm: number): ThrowModel {
  const [least, most] = SIGMAS;
  if (typeof sigmaMm !== 'number' || !(sigmaMm >= least && sigmaMm <= most))
    throw new RangeError(
      `The spread σ must be a number of mm from ${least} to ${most}, not ${String(sigmaMm)}.`,
    );
  return runToEnd(throwModel(sigmaMm));
}

function checkWhole(name: string, value: number, least: number, most: number, when = ''): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const allowed = least === most ? least : `a whole number from ${least} to ${most}`;
  throw new RangeError(`${name} must be ${allowed}${when}, not ${String(value)}.`);
}

/** Where a dart scores most on average, for a player whose darts spread by σ mm on each axis. */
export const bestScoringAim = (sigmaMm: number): ScoringAim => scoringAim(checkedModel(sigmaMm));

/** The aims that finish a double-out leg in the fewest visits. Scores above 501 are solved when first asked for. */
export function solveLeg(sigmaMm: number): LegPolicy {
  const policy = createPolicy(checkedModel(sigmaMm), 'double');
  runToEnd(policy.solveTo(501));
  return {
    advise({ remaining, dartsLeft, visitStart }) {
      checkWhole('remaining', remaining, 2, HIGHEST_SCORE);
      checkWhole('dartsLeft', dartsLeft, 1, 3);
      const highestStart = remaining + 60 * (3 - dartsLeft);
      checkWhole(
        'visitStart',
        visitStart,
        remaining,
        highestStart,
        ` on ${remaining} with ${dartsLeft} in hand`,
      );
      runToEnd(policy.solveTo(visitStart));
      const { aim, cost } = policy.choose(remaining, dartsLeft, visitStart);
      return { target: targetOf(aim), ...spotOf(aim), expectedVisits: cost };
    },
  };
}
