import { isDouble, isThrow, points, type Throw } from '../board.ts';
import { canFinish, closes, isPossibleTotal, type Format } from './format.ts';

export type { Format };

/** A total, a bust, or the darts themselves. Fewer than three darts mean that the rest scored nothing. */
export type Visit = number | 'bust' | Throw[];
export type Side = 0 | 1;

export interface Leg {
  format: Format;
  /** They alternate, side 0 first. */
  visits: readonly Visit[];
  /** How many darts a checkout given as a total took; three if not told. */
  finishDarts?: number | null;
  /** A handicap: each side's own start. */
  starts?: readonly number[] | null;
  dartLimit?: number | null;
  /** Practice: every visit is side 0's. */
  alone?: boolean;
}

export interface ScoredVisit {
  side: Side;
  /** 0 for a bust. */
  points: number;
  darts: number;
  bust: boolean;
  /** What the side has left after it. */
  remaining: number;
}

export interface ScoredLeg {
  visits: ScoredVisit[];
  remaining: [number, number];
  darts: [number, number];
  /** Null in a leg unfinished or dud. */
  winner: Side | null;
  dud: boolean;
}

export type RefusalCode =
  /** Neither a whole number, nor a bust, nor up to three darts. */
  | 'notAVisit'
  | 'outOfRange'
  | 'impossibleTotal'
  /** No visit that begins with a double makes it. */
  | 'impossibleOpening'
  /** Not in that many darts. */
  | 'impossibleFinish'
  /** A visit or a dart after the leg's end. */
  | 'legOver';

export interface Refusal {
  refused: RefusalCode;
  /** The index of the visit at fault. */
  visit: number;
}

/** Where a side stands as it steps up. */
export interface Stand {
  side: Side;
  remaining: number;
  /** It has yet to hit the double that lets it score. */
  mustOpen: boolean;
  out: Format['out'];
}

const isDead = (left: number, { out }: Stand): boolean => left < (out === 'straight' ? 1 : 2);

const outcome = ({ side, remaining }: Stand, points: number, darts = 3, bust = false): ScoredVisit => ({
  side,
  points,
  darts,
  bust,
  remaining: remaining - points,
});

const busted = (stand: Stand): ScoredVisit => outcome(stand, 0, 3, true);

function scoreDarts(stand: Stand, darts: Throw[]): ScoredVisit | RefusalCode {
  if (darts.length > 3 || !darts.every(isThrow)) return 'notAVisit';
  let total = 0;
  let thrown = 0;
  for (const dart of darts) {
    thrown++;
    if (stand.mustOpen && !total && !isDouble(dart)) continue;
    total += points(dart);
    if (total === stand.remaining && closes(dart, stand.out))
      return thrown < darts.length ? 'legOver' : outcome(stand, total, thrown);
    if (isDead(stand.remaining - total, stand)) return busted(stand);
  }
  return outcome(stand, total);
}

function scoreTotal(stand: Stand, total: number, finishDarts: number): ScoredVisit | RefusalCode {
  const { remaining, out, mustOpen } = stand;
  if (!Number.isInteger(total)) return 'notAVisit';
  if (total < 0 || total > 180) return 'outOfRange';
  if (!isPossibleTotal(total)) return 'impossibleTotal';
  if (mustOpen && !isPossibleTotal(total, true)) return 'impossibleOpening';
  if (total === remaining && canFinish(total, 3, out, mustOpen))
    return [1, 2, 3].includes(finishDarts) && canFinish(total, finishDarts, out, mustOpen)
      ? outcome(stand, total, finishDarts)
      : 'impossibleFinish';
  return isDead(remaining - total, stand) ? busted(stand) : outcome(stand, total);
}

export function scoreVisit(stand: Stand, visit: Visit, finishDarts = 3): ScoredVisit | RefusalCode {
  if (visit === 'bust') return busted(stand);
  return Array.isArray(visit) ? scoreDarts(stand, visit) : scoreTotal(stand, visit, finishDarts);
}

const startOf = (leg: Leg, side: Side): number => leg.starts?.[side] ?? leg.format.start;

/** The stand of the side whose throw it is. */
export function nextStand(leg: Leg, scored: ScoredLeg): Stand {
  const side = (leg.alone ? 0 : scored.visits.length % 2) as Side;
  const remaining = scored.remaining[side];
  const mustOpen = leg.format.in === 'double' && remaining === startOf(leg, side);
  return { side, remaining, mustOpen, out: leg.format.out };
}

export const isOver = (scored: ScoredLeg): boolean => scored.dud || scored.winner !== null;

/** Plays the visits through. A total that cannot stand is a bust; one that cannot be thrown is refused. */
export function replayLeg(leg: Leg): ScoredLeg | Refusal {
  const scored: ScoredLeg = {
    visits: [],
    remaining: [startOf(leg, 0), startOf(leg, 1)],
    darts: [0, 0],
    winner: null,
    dud: false,
  };
  for (const entered of leg.visits) {
    const visit = isOver(scored)
      ? 'legOver'
      : scoreVisit(nextStand(leg, scored), entered, leg.finishDarts ?? 3);
    if (typeof visit === 'string') return { refused: visit, visit: scored.visits.length };
    scored.visits.push(visit);
    scored.remaining[visit.side] = visit.remaining;
    scored.darts[visit.side] += visit.darts;
    if (visit.remaining === 0) scored.winner = visit.side;
    // Side 1 throws second, so when it has had the limit, both have.
    else scored.dud = scored.darts[1] >= (leg.dartLimit ?? Infinity);
  }
  return scored;
}
