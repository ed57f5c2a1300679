import { Refusal } from '../../refusal.ts';
import { DARTS_A_VISIT } from '../game-kind.ts';
import { currentScore, type Match } from '../match.ts';
import { afterDarts } from '../moves.ts';
import type { Format } from './format.ts';
import { visitStartOf, x01 } from './kind.ts';
import type { VisitStart } from './visit.ts';

export type X01Match = Match<Format>;

/** What a side's next dart is thrown at. */
export interface Turn extends VisitStart {
  side: number;
  dartsLeft: number;
  /** Where a bust goes back to. */
  visitStart: number;
}

/** For each side, the turn that it has or will have next. None once the leg has ended. */
export function turnsOf(match: X01Match): Turn[] {
  const { scores, thrower } = currentScore(x01, match);
  const now = afterDarts(x01, match, match.visitSoFar);
  if (now instanceof Refusal) return [];
  return now.scores.map((score, side) => ({
    ...visitStartOf(match.format, score),
    side,
    dartsLeft: DARTS_A_VISIT - (side === thrower ? match.visitSoFar.length : 0),
    visitStart: scores[side].remaining,
  }));
}

/** The turn of the side at the line; `undefined` once the leg has ended. */
export function turnOf(match: X01Match): Turn | undefined {
  const { thrower } = currentScore(x01, match);
  return thrower === null ? undefined : turnsOf(match)[thrower];
}
