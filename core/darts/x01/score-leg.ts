import { Refusal } from '../../refusal.ts';
import type { MoveRefusalCode, Visit } from '../game-kind.ts';
import { playLeg, type ScoredVisit } from '../leg.ts';
import { STANDARD_FORMAT, type Format } from './format.ts';
import { x01, type X01Score } from './kind.ts';
import type { VisitScore } from './visit.ts';

export interface LegToScore extends Partial<Format> {
  /** They alternate, side 0 first. */
  visits: readonly Visit[];
  /** How many darts a checkout given as a total took; three if not told. */
  finishDarts?: number;
  /** 99 unless told; `null` for none. */
  dartLimit?: number | null;
}

export interface LegScore {
  remaining: [number, number];
  darts: [number, number];
  /** Null in a leg unfinished or dud. */
  winner: 0 | 1 | null;
  dud: boolean;
}

/** A line of a side's column on the chalkboard. */
export interface ChalkedVisit extends VisitScore {
  /** What the side has left after it. */
  remaining: number;
}

export const chalked = ({ points, darts, bust, scores, side }: ScoredVisit<X01Score>): ChalkedVisit => ({
  points,
  darts,
  bust,
  remaining: scores[side].remaining,
});

/** Scores the visits of one side, as a season stores them. A refusal's `values.visit` is the index at fault. */
export function scoreSide(
  format: Format,
  visits: readonly Visit[],
  start = format.start,
): { visits: ChalkedVisit[]; remaining: number } | Refusal<MoveRefusalCode> {
  const leg = playLeg(x01, { format, sides: [{ start }], first: 0, visits });
  if (leg instanceof Refusal) return leg;
  return { visits: leg.visits.map(chalked), remaining: leg.scores[0].remaining };
}

/** In English, for programs. The element has its own translated sentences. */
function explain({ code, values }: Refusal<MoveRefusalCode>, visits: readonly Visit[]): string {
  const index = Number(values.visit);
  const reasons = {
    notAVisit: "a visit is a whole number, 'bust', or up to three darts such as T20, S5, DB or miss",
    outOfRange: 'a visit scores 0 to 180',
    impossibleTotal: 'three darts cannot make that total',
    impossibleOpening: 'no visit that opens with a double makes that total',
    impossibleFinish: `that cannot be checked out with ${values.entry} dart${values.entry === 1 ? '' : 's'}`,
    legOver: 'the leg was already over',
  };
  return `Visit ${index + 1} (${String(visits[index])}): ${reasons[code]}.`;
}

/** Scores a leg, by default of 501 with a double out. Throws on a visit that cannot be thrown. */
export function scoreLeg(leg: LegToScore): LegScore {
  const { visits, dartLimit = 99, start = STANDARD_FORMAT.start } = leg;
  const format = { start, in: leg.in ?? STANDARD_FORMAT.in, out: leg.out ?? STANDARD_FORMAT.out };
  if (!Number.isInteger(start) || start < 2)
    throw new RangeError(`A leg starts from a whole number, 2 or more, not ${start}.`);
  const finishDarts = leg.finishDarts ?? undefined;
  const scored = playLeg(x01, { format, sides: [{}, {}], first: 0, visits, finishDarts, dartLimit });
  if (scored instanceof Refusal) throw new RangeError(explain(scored, visits));
  const { scores, darts, winner, dud } = scored;
  return {
    remaining: [scores[0].remaining, scores[1].remaining],
    darts: [darts[0], darts[1]],
    winner: winner as LegScore['winner'],
    dud,
  };
}
