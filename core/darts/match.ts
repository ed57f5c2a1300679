// The legs that some sides play in a row, in any kind of game. A side is a place on the chalkboard, 0 on the left,
// whoever throws first.
import { randomBelow, seededRandom } from '../random.ts';
import { sum } from '../sum.ts';
import type { Throw } from './board.ts';
import { DARTS_A_VISIT, type GameKind, type Visit } from './game-kind.ts';
import { playLeg, type ScoredLeg } from './leg.ts';
import { matchScore, type MatchLength, type MatchScore } from './match-score.ts';

export { MOST_SIDES } from './game-format.ts';
export const MOST_PLAYERS_A_SIDE = 4;

export interface Computer {
  name: string;
  /** The spread of its darts, in mm. */
  sigma: number;
}

export interface MatchSide {
  /** Ids of players, in the order that they take turns. The computer's side has none. */
  players: string[];
  /** A handicap start. */
  start?: number;
  computer?: Computer;
}

export interface MatchLeg {
  first: number;
  dartLimit: number | null;
  visits: Visit[];
  finishDarts?: number;
  /** Set once the end is settled: the win confirmed, or the dud awarded. */
  winner?: number;
  /** Whether a coin decided the dud. */
  tossed?: boolean;
  /** Given at its first throw. Once the leg is settled, this names its record in the season. */
  id?: string;
}

/** What is agreed before the first dart. */
export interface Terms<Format> {
  /** Names the season that its legs go into. */
  season: string;
  format: Format;
  sides: MatchSide[];
  /** Without it, single legs for as long as the players like. */
  target?: MatchLength;
  /** The line of a fixture's card that this is, from 1, and which of the sides is the home team's. */
  fixture?: { id: string; line: number; home: number };
  /** The `matchId` of the cup tie that this is. */
  tie?: string;
}

export interface Match<Format> extends Terms<Format> {
  id: string;
  /** Decides any coin, so that a rewind cannot toss it again. */
  seed: number;
  /** The last is the one on the board. */
  legs: MatchLeg[];
  /** The darts of a visit still being thrown. */
  visitSoFar: Throw[];
  /** The ids under which legs stood in the season before they were reopened. */
  withdrawn?: string[];
}

type AnyMatch = Match<unknown>;

export const startMatch = <Format>(
  { id, seed, season, format, sides, target, fixture, tie }: Terms<Format> & Pick<AnyMatch, 'id' | 'seed'>,
  dartLimit: number | null,
): Match<Format> => ({
  id,
  seed,
  season,
  format,
  sides,
  target,
  ...(fixture && { fixture }),
  ...(tie && { tie }),
  legs: [{ first: 0, dartLimit, visits: [] }],
  visitSoFar: [],
});

export const currentLeg = (match: AnyMatch): MatchLeg => match.legs.at(-1)!;

export const isSettled = (leg: MatchLeg): boolean => leg.winner !== undefined;

export const settledLegs = (match: AnyMatch): MatchLeg[] => match.legs.filter(isSettled);

export const hasBegun = ({ legs, visitSoFar }: AnyMatch): boolean =>
  legs[0].visits.length + visitSoFar.length > 0;

/** A leg never changes, or leaves its match, and a screen asks for its score many times. */
const scoredLegs = new WeakMap<MatchLeg, ScoredLeg<unknown>>();

/** Moves keep every leg of a match legal, so this cannot be refused. */
export function scoreOf<Format, Score>(
  kind: GameKind<Format, Score>,
  { format, sides }: Match<Format>,
  leg: MatchLeg,
): ScoredLeg<Score> {
  if (!scoredLegs.has(leg)) scoredLegs.set(leg, playLeg(kind, { ...leg, format, sides }) as ScoredLeg<Score>);
  return scoredLegs.get(leg) as ScoredLeg<Score>;
}

/** The leg on the board, as far as its last whole visit. */
export const currentScore = <Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
): ScoredLeg<Score> => scoreOf(kind, match, currentLeg(match));

/** The legs and sets as they show on the board. Single legs are never over. */
export function tally(match: AnyMatch): MatchScore {
  const winners = match.legs.flatMap((leg) => leg.winner ?? []);
  const score = matchScore(winners, match.sides.length, match.target ?? { allLegs: Infinity });
  const isNewSet = score.isSetOver && !isSettled(currentLeg(match));
  return isNewSet ? { ...score, legs: score.legs.map(() => 0), isSetOver: false } : score;
}

/** Whether there is play to come back to. Between two single legs there is none. */
export function isUnfinished(match: AnyMatch): boolean {
  const leg = currentLeg(match);
  return match.target
    ? hasBegun(match) && !tally(match).isOver
    : !isSettled(leg) && leg.visits.length + match.visitSoFar.length > 0;
}

/**
 * In a match the first throw moves on by one side each leg, and that of a set each set. In single legs it goes to
 * the side after the winner, which of two is the loser.
 */
function nextStarter(match: AnyMatch): number {
  const { isSetOver, sets } = tally(match);
  const { first, winner = first } = currentLeg(match);
  return (isSetOver ? sum(sets) : (match.target ? first : winner) + 1) % match.sides.length;
}

export const nextLeg = <Format>(match: Match<Format>, dartLimit: number | null): Match<Format> => ({
  ...match,
  legs: [...match.legs, { first: nextStarter(match), dartLimit, visits: [] }],
});

/** The same match again, with its winner throwing last. After a draw, the side that began does. */
export function rematch<Format>(match: Match<Format>): Terms<Format> {
  const starter = (tally(match).winner ?? 0) + 1;
  const sides = [...match.sides.slice(starter), ...match.sides.slice(0, starter)];
  return { ...match, sides, fixture: undefined, tie: undefined };
}

/** The side that this leg's coin favours. The left has heads. */
export const coinToss = ({ seed, legs, sides }: AnyMatch): number =>
  randomBelow(seededRandom(seed, legs.length), sides.length);

/** The id of whoever throws the side's next visit: partners take turns. */
export function nextPlayer<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  side: number,
): string | undefined {
  const { players } = match.sides[side];
  const thrown = currentScore(kind, match).visits.filter((visit) => visit.side === side);
  return players[thrown.length % players.length];
}

/** Points ÷ darts × 3 over these legs, or `null` before the side's first visit. */
export function average<Format, Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  side: number,
  legs: MatchLeg[],
): number | null {
  const scored = legs.map((leg) => scoreOf(kind, match, leg));
  const darts = sum(scored.map((leg) => leg.darts[side]));
  return darts ? (sum(scored.map((leg) => leg.points[side])) * DARTS_A_VISIT) / darts : null;
}
