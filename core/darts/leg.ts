// A leg of any game. Sides are numbered by their place on the chalkboard, from the left, whoever throws first.
import { Refusal } from '../refusal.ts';
import type { GameKind, LegPosition, MoveRefusalCode, Visit, VisitOutcome } from './game-kind.ts';

export interface Leg<Format> {
  format: Format;
  /** `start` is a handicap. */
  sides: readonly { start?: number }[];
  /** The side that throws first. The others follow from left to right, and round again. */
  first: number;
  visits: readonly Visit[];
  finishDarts?: number;
  dartLimit?: number | null;
}

export interface ScoredVisit<Score> extends VisitOutcome<Score> {
  side: number;
}

export interface ScoredLeg<Score> {
  visits: ScoredVisit<Score>[];
  /** By side, as are `points` and `darts`. */
  scores: Score[];
  points: number[];
  darts: number[];
  /** Whose throw it is; `null` once the leg has ended. */
  thrower: number | null;
  /** `null` in a leg unfinished or dud. */
  winner: number | null;
  /** Every side has thrown the dart limit, and none has won. */
  dud: boolean;
}

function nextThrower<Format, Score>(
  kind: GameKind<Format, Score>,
  { format, scores, thrower }: LegPosition<Format, Score>,
): number {
  do thrower = (thrower + 1) % scores.length;
  while (kind.hasFinished?.(format, scores[thrower]));
  return thrower;
}

/** Plays the visits through. A refusal's `values.visit` is the index of the visit at fault. */
export function playLeg<Format, Score>(
  kind: GameKind<Format, Score>,
  { format, sides, first, visits, finishDarts, dartLimit }: Leg<Format>,
): ScoredLeg<Score> | Refusal<MoveRefusalCode> {
  const leg: ScoredLeg<Score> = {
    visits: [],
    scores: sides.map(({ start }) => kind.startingScore(format, start)),
    points: sides.map(() => 0),
    darts: sides.map(() => 0),
    thrower: first,
    winner: null,
    dud: false,
  };
  for (const [index, visit] of visits.entries()) {
    const { scores, thrower } = leg;
    if (thrower === null) return new Refusal('legOver', { visit: index });
    const outcome = kind.playVisit({ format, scores, thrower }, visit, finishDarts);
    if (outcome instanceof Refusal) return new Refusal(outcome.code, { ...outcome.values, visit: index });
    leg.visits.push({ side: thrower, ...outcome });
    leg.scores = outcome.scores;
    leg.points[thrower] += outcome.points;
    leg.darts[thrower] += outcome.darts;
    leg.winner = outcome.winner;
    leg.dud = leg.winner === null && leg.darts.every((darts) => darts >= (dartLimit ?? Infinity));
    leg.thrower =
      leg.dud || leg.winner !== null ? null : nextThrower(kind, { format, scores: leg.scores, thrower });
  }
  return leg;
}
