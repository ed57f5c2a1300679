import { DARTS_A_VISIT, type GameKind, type Visit } from '../../darts/game-kind.ts';
import { playLeg, type ScoredLeg } from '../../darts/leg.ts';
import { Refusal } from '../refusal.ts';
import type { LegRecord } from '../types.ts';

type Played<Format> = Pick<LegRecord, 'sides' | 'first'> & { format: Format };

/** A stored leg's visits in the order thrown, each with its side. */
export function visitsInTurn({ sides, first = 0 }: Played<unknown>): { side: number; visit: Visit }[] {
  const rounds = Math.max(...sides.map(({ visits }) => visits?.length ?? 0));
  const inTurn = [];
  for (let turn = 0; turn < rounds * sides.length; turn++) {
    const side = (first + turn) % sides.length;
    const visit = sides[side].visits?.[Math.floor(turn / sides.length)];
    if (visit !== undefined) inTurn.push({ side, visit });
  }
  return inTurn;
}

/** Plays a stored leg through. `undefined` if it has no visits, or they make no leg. */
export function replayLeg<Format, Score>(
  kind: GameKind<Format, Score>,
  leg: Played<Format>,
): ScoredLeg<Score> | undefined {
  const { format, sides, first = 0 } = leg;
  const inTurn = visitsInTurn(leg);
  if (!inTurn.length) return undefined;
  const { darts, visits: own } = sides[inTurn.at(-1)!.side];
  const finishDarts = darts && darts - DARTS_A_VISIT * (own!.length - 1);
  const scored = playLeg(kind, {
    format,
    sides,
    first,
    visits: inTurn.map(({ visit }) => visit),
    finishDarts,
  });
  if (scored instanceof Refusal) return undefined;
  return scored.visits.every(({ side }, index) => side === inTurn[index].side) ? scored : undefined;
}
