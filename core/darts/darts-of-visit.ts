// For the games whose visits are always entered as darts.
import { Refusal } from '../refusal.ts';
import { isThrow, type Throw } from './board.ts';
import { DARTS_A_VISIT, type MoveRefusalCode, type Visit } from './game-kind.ts';

export const isDartList = (visit: Visit): visit is Throw[] =>
  Array.isArray(visit) && visit.length <= DARTS_A_VISIT && visit.every(isThrow);

/** How many darts a visit took whose dart at `index` ended the leg. Darts that scored nothing may be left out. */
export function dartsOfLastVisit(
  darts: readonly Throw[],
  index: number,
  finishDarts = darts.length,
): number | Refusal<MoveRefusalCode> {
  if (index < darts.length - 1) return new Refusal('legOver');
  return [1, 2, 3].includes(finishDarts) && finishDarts >= darts.length
    ? finishDarts
    : new Refusal('impossibleFinish', { entry: finishDarts });
}
