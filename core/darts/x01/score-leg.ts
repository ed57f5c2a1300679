import { STANDARD_FORMAT, type Format } from './format.ts';
import { replayLeg, type ScoredLeg, type Visit } from './leg.ts';
import { explainRefusal } from './refusals.ts';

export interface LegToScore extends Partial<Format> {
  /** They alternate, side 0 first. */
  visits: readonly Visit[];
  /** How many darts a checkout given as a total took; three if not told. */
  finishDarts?: number;
  /** 99 unless told; `null` for none. */
  dartLimit?: number | null;
}

/** Scores a leg, by default of 501 with a double out. Throws on a visit that cannot be thrown. */
export function scoreLeg(leg: LegToScore): Omit<ScoredLeg, 'visits'> {
  const { visits, finishDarts, dartLimit = 99, start = STANDARD_FORMAT.start } = leg;
  const format = { start, in: leg.in ?? STANDARD_FORMAT.in, out: leg.out ?? STANDARD_FORMAT.out };
  if (!Number.isInteger(start) || start < 2)
    throw new RangeError(`A leg starts from a whole number, 2 or more, not ${start}.`);
  const scored = replayLeg({ format, visits, finishDarts, dartLimit });
  if ('refused' in scored) throw new RangeError(explainRefusal(scored, leg));
  const { remaining, darts, winner, dud } = scored;
  return { remaining, darts, winner, dud };
}
