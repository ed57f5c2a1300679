import { Refusal } from '../../refusal.ts';
import { ladderFormatSchema, type LadderFormat } from '../game-format.ts';
import type { GameKind } from '../game-kind.ts';
import { scoreVisit } from '../x01/visit.ts';
import { bestSide } from './best-side.ts';

const LOWEST_TARGET = 121;
const VISITS_AN_ATTEMPT = 3;

export interface LadderScore {
  target: number;
  remaining: number;
  /** Used in this attempt. */
  visits: number;
  /** Those that are over. */
  attempts: number;
  /** The highest target finished, or 0. */
  best: number;
}

const attemptAt = (target: number, attempts: number, best: number): LadderScore => ({
  target,
  remaining: target,
  visits: 0,
  attempts,
  best,
});

function afterVisit(score: LadderScore, points: number): LadderScore {
  const { target, remaining, visits, attempts, best } = score;
  if (points === remaining) return attemptAt(target + 1, attempts + 1, Math.max(best, target));
  return visits + 1 === VISITS_AN_ATTEMPT
    ? attemptAt(Math.max(target - 1, LOWEST_TARGET), attempts + 1, best)
    : { ...score, remaining: remaining - points, visits: visits + 1 };
}

const hasFinished = (format: LadderFormat, score: LadderScore): boolean => score.attempts === format.attempts;

/** 121: once every side has had its attempts, the highest finish wins. Visits are as in 501. */
export const ladder: GameKind<LadderFormat, LadderScore> = {
  formatSchema: ladderFormatSchema,

  startingScore: () => attemptAt(LOWEST_TARGET, 0, 0),

  hasFinished,

  playVisit({ format, scores: before, thrower }, visit) {
    const scored = scoreVisit(
      { remaining: before[thrower].remaining, mustOpen: false, out: 'double' },
      visit,
    );
    if (scored instanceof Refusal) return scored;
    const scores = before.with(thrower, afterVisit(before[thrower], scored.points));
    const isOver = scores.every((score) => hasFinished(format, score));
    return { ...scored, scores, winner: isOver ? bestSide(scores.map(({ best }) => best)) : null };
  },
};
