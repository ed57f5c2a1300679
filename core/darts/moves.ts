// What a chalker can do to a match. Each move gives the next match, or the reason why not.
import type { Throw } from './board.ts';
import {
  isOver,
  nextStand,
  replayLeg,
  scoreVisit,
  type RefusalCode,
  type ScoredVisit,
  type Side,
  type Stand,
  type Visit,
} from './x01/leg.ts';
import { currentLeg, inThrowingOrder, scoreOf, seat, type Match, type MatchLeg } from './match.ts';

/** Who is at the line, and on what, after the darts of this visit so far. */
export interface Turn extends Stand {
  dartsLeft: number;
  visitStart: number;
}

/** The stand before a visit of the current leg: by default, the next. */
function standBefore(match: Match, index?: number): Stand {
  const leg = { ...currentLeg(match), visits: currentLeg(match).visits.slice(0, index) };
  const stand = nextStand(inThrowingOrder(match, leg), scoreOf(match, leg));
  return { ...stand, side: seat(leg, stand.side) };
}

/** `undefined` once the leg has ended. */
export function turnOf(match: Match): Turn | undefined {
  if (isOver(scoreOf(match))) return undefined;
  const stand = standBefore(match);
  const { remaining, points } = scoreVisit(stand, match.hand) as ScoredVisit;
  const mustOpen = stand.mustOpen && !points;
  return { ...stand, remaining, mustOpen, dartsLeft: 3 - match.hand.length, visitStart: stand.remaining };
}

const withLeg = (match: Match, change: Partial<MatchLeg>): Match => ({
  ...match,
  legs: match.legs.with(-1, { ...currentLeg(match), ...change }),
  hand: [],
});

function ifLegal(match: Match): Match | RefusalCode {
  const scored = replayLeg(inThrowingOrder(match, currentLeg(match)));
  return 'refused' in scored ? scored.refused : match;
}

export const enterVisit = (match: Match, visit: Visit): Match | RefusalCode =>
  ifLegal(withLeg(match, { visits: [...currentLeg(match).visits, visit] }));

/** The third dart, a bust or a checkout ends the visit. */
export function throwDart(match: Match, dart: Throw): Match | RefusalCode {
  if (!turnOf(match)) return 'legOver';
  const hand = [...match.hand, dart];
  const scored = scoreVisit(standBefore(match), hand);
  if (typeof scored === 'string') return scored;
  return hand.length === 3 || scored.bust || !scored.remaining ? enterVisit(match, hand) : { ...match, hand };
}

/** A correction obeys every rule of an entry, and so must the visits after it. */
export function correctVisit(match: Match, index: number, visit: Visit): Match | RefusalCode {
  const { visits, winner } = currentLeg(match);
  if (winner !== undefined) return 'legOver';
  const corrected = withLeg(match, { visits: visits.with(index, visit) });
  // Darts in hand were thrown at the old score, so they stay only if that was the other side's.
  const keepsHand = standBefore(match, index).side !== standBefore(match).side;
  const legal = ifLegal(corrected);
  return legal === corrected && keepsHand && turnOf(corrected) ? { ...corrected, hand: match.hand } : legal;
}

/** Settles a checkout. One entered as a total needs the darts that it took. */
export const settleCheckout = (match: Match, finishDarts?: number): Match | RefusalCode =>
  ifLegal(withLeg(match, { finishDarts, winner: seat(currentLeg(match), scoreOf(match).winner!) }));

export const settleDud = (match: Match, winner: Side, tossed: boolean): Match =>
  withLeg(match, { winner, tossed });

export const hasBegun = ({ legs, hand }: Match): boolean => legs[0].visits.length + hand.length > 0;

/** Takes back a dart in hand, or else a visit. From the start of a leg, that reopens the one before. */
export function rewind(match: Match): Match {
  if (match.hand.length) return { ...match, hand: match.hand.slice(0, -1) };
  const { visits } = currentLeg(match);
  if (!visits.length) return hasBegun(match) ? rewind({ ...match, legs: match.legs.slice(0, -1) }) : match;
  return withLeg(match, {
    visits: visits.slice(0, -1),
    finishDarts: undefined,
    winner: undefined,
    tossed: undefined,
  });
}
