// What a chalker can do to a match of any kind. Each move gives the next match, or the reason why not.
import { Refusal } from '../refusal.ts';
import type { Throw } from './board.ts';
import {
  DARTS_A_VISIT,
  type GameKind,
  type MoveRefusalCode,
  type Visit,
  type VisitOutcome,
} from './game-kind.ts';
import { playLeg } from './leg.ts';
import { currentLeg, currentScore, hasBegun, isSettled, type Match, type MatchLeg } from './match.ts';

export type MoveOutcome<Format> = Match<Format> | Refusal<MoveRefusalCode>;

const withLeg = <Format>(match: Match<Format>, change: Partial<MatchLeg>): Match<Format> => ({
  ...match,
  legs: match.legs.with(-1, { ...currentLeg(match), ...change }),
  visitSoFar: [],
});

function ifLegal<Format, Score>(kind: GameKind<Format, Score>, match: Match<Format>): MoveOutcome<Format> {
  const scored = playLeg(kind, { ...currentLeg(match), format: match.format, sides: match.sides });
  return scored instanceof Refusal ? scored : match;
}

/** Where these darts, as the next visit, would leave the leg. */
export function afterDarts<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  darts: Throw[],
): VisitOutcome<Score> | Refusal<MoveRefusalCode> {
  const { scores, thrower } = currentScore(kind, match);
  if (thrower === null) return new Refusal('legOver');
  return kind.playVisit({ format: match.format, scores, thrower }, darts);
}

export const enterVisit = <Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  visit: Visit,
): MoveOutcome<Format> => ifLegal(kind, withLeg(match, { visits: [...currentLeg(match).visits, visit] }));

/** The third dart ends a visit, as does a bust, a checkout or a win. */
const endsWith = (darts: Throw[], outcome: VisitOutcome<unknown>): boolean =>
  darts.length === outcome.darts || outcome.bust || outcome.winner !== null;

export function throwDart<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  dart: Throw,
): MoveOutcome<Format> {
  const darts = [...match.visitSoFar, dart];
  const outcome = afterDarts(kind, match, darts);
  if (outcome instanceof Refusal) return outcome;
  return endsWith(darts, outcome) ? enterVisit(kind, match, darts) : { ...match, visitSoFar: darts };
}

/** The match as it stood when this visit of the leg on the board was about to be thrown. */
export const beforeVisit = <Format>(match: Match<Format>, index: number): Match<Format> =>
  withLeg(match, { visits: currentLeg(match).visits.slice(0, index) });

/** A correction obeys every rule of an entry, and so must the visits after it. */
export function correctVisit<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  index: number,
  visit: Visit,
): MoveOutcome<Format> {
  const leg = currentLeg(match);
  if (isSettled(leg)) return new Refusal('legOver');
  const corrected = ifLegal(kind, withLeg(match, { visits: leg.visits.with(index, visit) }));
  if (corrected instanceof Refusal) return corrected;
  // Darts of the visit under way were thrown at the old score, so they stay only if that was another side's.
  const { visits, thrower } = currentScore(kind, corrected);
  if (visits[index].side === thrower) return corrected;
  const outcome = afterDarts(kind, corrected, match.visitSoFar);
  const isUnderWay = !(outcome instanceof Refusal) && !endsWith(match.visitSoFar, outcome);
  return isUnderWay ? { ...corrected, visitSoFar: match.visitSoFar } : corrected;
}

/** How many darts the visit that won the leg can have taken. With one answer, there is nothing to ask. */
export const finishDartChoices = <Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
): number[] =>
  [1, 2, DARTS_A_VISIT].filter((finishDarts) => {
    const leg = playLeg(kind, {
      ...currentLeg(match),
      format: match.format,
      sides: match.sides,
      finishDarts,
    });
    return !(leg instanceof Refusal) && leg.winner !== null && leg.visits.at(-1)!.darts === finishDarts;
  });

/** Whether the leg has been won by a visit that tells its own darts, which leaves nothing to ask. */
export const isPlainWin = <Format, Score>(kind: GameKind<Format, Score>, match: Match<Format>): boolean =>
  Array.isArray(currentLeg(match).visits.at(-1)) && finishDartChoices(kind, match).length === 1;

/** Confirms the win on the board. Unless it is plain, it needs the darts that it took. */
export const settleWin = <Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  finishDarts?: number,
): MoveOutcome<Format> =>
  ifLegal(kind, withLeg(match, { finishDarts, winner: currentScore(kind, match).winner ?? undefined }));

export const settleDud = <Format>(match: Match<Format>, winner: number, tossed: boolean): Match<Format> =>
  withLeg(match, { winner, tossed });

function stepBack<Format>(match: Match<Format>): Match<Format> {
  if (match.visitSoFar.length) return { ...match, visitSoFar: match.visitSoFar.slice(0, -1) };
  const leg = currentLeg(match);
  if (!leg.visits.length)
    return hasBegun(match) ? stepBack({ ...match, legs: match.legs.slice(0, -1) }) : match;
  const reopened = withLeg(match, {
    visits: leg.visits.slice(0, -1),
    finishDarts: undefined,
    winner: undefined,
    tossed: undefined,
  });
  return isSettled(leg) && leg.id
    ? { ...reopened, withdrawn: [...(match.withdrawn ?? []), leg.id] }
    : reopened;
}

export function isComputersThrow<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
): boolean {
  const { thrower } = currentScore(kind, match);
  return thrower !== null && !!match.sides[thrower].computer;
}

/**
 * Takes back a person's last dart of the visit under way, or else their last visit, with whatever the computer has
 * thrown since. From the start of a leg, that reopens the one before.
 */
export function rewind<Format, Score>(kind: GameKind<Format, Score>, match: Match<Format>): Match<Format> {
  const earlier = stepBack(match);
  return hasBegun(earlier) && isComputersThrow(kind, earlier) ? rewind(kind, earlier) : earlier;
}

/** The same, but of a visit entered as darts it takes back only the last. One that was ended early just reopens. */
export function rewindDart<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
): Match<Format> {
  const earlier = rewind(kind, match);
  const visit = match.legs[earlier.legs.length - 1].visits[currentLeg(earlier).visits.length];
  if (!Array.isArray(visit) || isComputersThrow(kind, earlier)) return earlier;
  const outcome = afterDarts(kind, earlier, visit);
  const endedItself = outcome instanceof Refusal || endsWith(visit, outcome);
  return { ...earlier, visitSoFar: endedItself ? visit.slice(0, -1) : visit };
}
