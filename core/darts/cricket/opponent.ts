import type { Random } from '../../random.ts';
import { Refusal } from '../../refusal.ts';
import { middleOf, spotOf } from '../coach/aims.ts';
import { sigmaAt } from '../coach/average.ts';
import { throwAt, type Landing } from '../coach/opponent.ts';
import type { CricketFormat } from '../game-format.ts';
import { currentScore, type Match } from '../match.ts';
import { afterDarts } from '../moves.ts';
import { cricket, type CricketPosition } from './kind.ts';
import { cricketTarget } from './target.ts';

const LOWEST_MPR = 1;
const HIGHEST_MPR = 5;
/** σ for 1, 1½… 5 marks a round, found by playing equals against each other. The benchmark plays them again. */
const SIGMAS = [42, 27.7, 20.85, 16.7, 13.97, 11.73, 9.92, 8.36, 6.95];

/** Marks a round beyond the table are taken as its nearest. */
export const sigmaOfMpr = (mpr: number): number =>
  sigmaAt(SIGMAS, 2 * (Math.min(Math.max(mpr, LOWEST_MPR), HIGHEST_MPR) - LOWEST_MPR));

/** What the next dart is thrown at, with the visit under way counted in. `undefined` once the leg has ended. */
export function cricketPositionOf(match: Match<CricketFormat>): CricketPosition | undefined {
  const { thrower } = currentScore(cricket, match);
  const now = afterDarts(cricket, match, match.visitSoFar);
  return thrower === null || now instanceof Refusal
    ? undefined
    : { format: match.format, scores: now.scores, thrower };
}

/** One dart of a player who aims as the coach would, and misses as the model says. */
export const computerCricketThrow = (position: CricketPosition, sigma: number, random: Random): Landing =>
  throwAt(spotOf(middleOf(cricketTarget(position, sigma))), sigma, random);
