import * as v from 'valibot';
import { Refusal } from '../../refusal.ts';
import type { GameKind } from '../game-kind.ts';
import type { Format } from './format.ts';
import { mustOpen, scoreVisit, type VisitStart } from './visit.ts';

export interface X01Score {
  start: number;
  remaining: number;
}

export const formatSchema = v.looseObject({
  start: v.pipe(v.number(), v.integer()),
  in: v.picklist(['straight', 'double']),
  out: v.picklist(['straight', 'double', 'master']),
});

export const visitStartOf = (format: Format, { start, remaining }: X01Score): VisitStart => ({
  remaining,
  mustOpen: mustOpen(format, start, remaining),
  out: format.out,
});

/** 501 and its like: the first side to count down to exactly zero wins. */
export const x01: GameKind<Format, X01Score> = {
  formatSchema,

  startingScore: (format, start = format.start) => ({ start, remaining: start }),

  playVisit({ format, scores, thrower }, visit, finishDarts) {
    const before = scores[thrower];
    const scored = scoreVisit(visitStartOf(format, before), visit, finishDarts);
    if (scored instanceof Refusal) return scored;
    const { points, darts, bust } = scored;
    const after = { start: before.start, remaining: before.remaining - points };
    return {
      scores: scores.with(thrower, after),
      points,
      darts,
      bust,
      winner: after.remaining ? null : thrower,
    };
  },
};
