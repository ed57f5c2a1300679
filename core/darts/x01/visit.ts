// One visit of x01: what it scores, and when it is a bust or cannot be.
import { Refusal } from '../../refusal.ts';
import { isDouble, isThrow, points, type Throw } from '../board.ts';
import { DARTS_A_VISIT, type MoveRefusalCode, type Visit } from '../game-kind.ts';
import { canFinish, closes, isPossibleTotal, type Format, type Out } from './format.ts';

/** What a side faces as it steps up. */
export interface VisitStart {
  remaining: number;
  mustOpen: boolean;
  out: Out;
}

export interface VisitScore {
  /** 0 for a bust. */
  points: number;
  darts: number;
  bust: boolean;
}

/** Whether a side has yet to hit the double that lets it score. */
export const mustOpen = (format: Format, start: number, remaining: number): boolean =>
  format.in === 'double' && remaining === start;

const BUST: VisitScore = { points: 0, darts: DARTS_A_VISIT, bust: true };

const scored = (points: number, darts = DARTS_A_VISIT): VisitScore => ({ points, darts, bust: false });

const isBelowAnyFinish = (left: number, out: Out): boolean => left < (out === 'straight' ? 1 : 2);

function scoreDarts(
  { remaining, mustOpen, out }: VisitStart,
  darts: Throw[],
): VisitScore | Refusal<MoveRefusalCode> {
  if (darts.length > DARTS_A_VISIT || !darts.every(isThrow)) return new Refusal('notAVisit');
  let total = 0;
  let thrown = 0;
  for (const dart of darts) {
    thrown++;
    if (mustOpen && !total && !isDouble(dart)) continue;
    total += points(dart);
    if (total === remaining && closes(dart, out))
      return thrown < darts.length ? new Refusal('legOver') : scored(total, thrown);
    if (isBelowAnyFinish(remaining - total, out)) return BUST;
  }
  return scored(total);
}

function scoreTotal(
  { remaining, mustOpen, out }: VisitStart,
  total: number,
  finishDarts: number,
): VisitScore | Refusal<MoveRefusalCode> {
  if (!Number.isInteger(total)) return new Refusal('notAVisit');
  if (total < 0 || total > 180) return new Refusal('outOfRange', { entry: total });
  if (!isPossibleTotal(total)) return new Refusal('impossibleTotal', { entry: total });
  if (mustOpen && !isPossibleTotal(total, true)) return new Refusal('impossibleOpening', { entry: total });
  if (total === remaining && canFinish(total, DARTS_A_VISIT, out, mustOpen))
    return [1, 2, 3].includes(finishDarts) && canFinish(total, finishDarts, out, mustOpen)
      ? scored(total, finishDarts)
      : new Refusal('impossibleFinish', { entry: finishDarts });
  return isBelowAnyFinish(remaining - total, out) ? BUST : scored(total);
}

/** A total that cannot stand is a bust; one that cannot be thrown is refused, with the number as `values.entry`. */
export function scoreVisit(
  start: VisitStart,
  visit: Visit,
  finishDarts = DARTS_A_VISIT,
): VisitScore | Refusal<MoveRefusalCode> {
  if (visit === 'bust') return BUST;
  return Array.isArray(visit) ? scoreDarts(start, visit) : scoreTotal(start, visit, finishDarts);
}
