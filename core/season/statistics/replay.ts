import { DARTS_A_VISIT, type GameKind, type Visit } from '../../darts/game-kind.ts';
import { playLeg, type Leg, type ScoredLeg } from '../../darts/leg.ts';
import { Refusal } from '../refusal.ts';
import type { LegRecord } from '../types.ts';

type Played<Format> = Pick<LegRecord, 'sides' | 'first'> & { format: Format };

/** A stored leg, with its visits back in the order thrown. */
export function asThrown<Format>({ format, sides, first = 0 }: Played<Format>): Leg<Format> {
  const rounds = Math.max(...sides.map(({ visits }) => visits?.length ?? 0));
  const visits: Visit[] = [];
  let finishDarts: number | undefined;
  for (let turn = 0; turn < rounds * sides.length; turn++) {
    const { visits: own, darts } = sides[(first + turn) % sides.length];
    const round = Math.floor(turn / sides.length);
    if (own?.[round] === undefined) continue;
    visits.push(own[round]);
    finishDarts = darts && darts - DARTS_A_VISIT * round;
  }
  return { format, sides, first: first % sides.length, visits, finishDarts };
}

/** Plays a stored leg through. `undefined` if it has no visits, or they make no finished leg. */
export function replayLeg<Format, Score>(
  kind: GameKind<Format, Score>,
  leg: Played<Format>,
): ScoredLeg<Score> | undefined {
  if (!leg.sides.every(({ visits }) => visits)) return undefined;
  const scored = playLeg(kind, asThrown(leg));
  return scored instanceof Refusal || scored.winner === null ? undefined : scored;
}
