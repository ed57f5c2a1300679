// The legs that two sides play in a row. Here a side is a place at the chalkboard, 0 on the left, whoever
// throws first.
import { seededRandom } from '../random.ts';
import type { Throw } from './board.ts';
import type { Format } from './x01/format.ts';
import { replayLeg, type Leg, type ScoredLeg, type Side, type Visit } from './x01/leg.ts';

export interface Contestant {
  /** Ids of players: one, two for a pair, none for the computer. */
  players: string[];
  /** A handicap start. */
  start?: number;
  /** A computer opponent, and the spread of its darts in mm. */
  computer?: { name: string; sigma: number };
}

export interface MatchLeg {
  first: Side;
  dartLimit: number | null;
  visits: Visit[];
  finishDarts?: number;
  /** Set once the end is settled: the checkout confirmed, or the dud awarded. */
  winner?: Side;
  /** Whether a coin decided the dud. */
  tossed?: boolean;
  /** Given at its first throw. Once the leg is settled, this names its record in the season. */
  id?: string;
}

export interface Terms {
  id: string;
  /** Names the season that its legs go into. */
  season: string;
  /** Decides any coin, so that a rewind cannot toss it again. */
  seed: number;
  format: Format;
  /** Left and right, or one in practice. */
  sides: Contestant[];
  /** The legs that win a set, and the sets that win the match. Without it, single legs. */
  target?: { legs: number; sets: number };
}

export interface Match extends Terms {
  /** The last is the one on the board. */
  legs: MatchLeg[];
  /** The darts of a visit still being thrown. */
  hand: Throw[];
  /** The ids under which legs stood in the season before they were reopened. */
  withdrawn?: string[];
}

export const other = (side: Side): Side => (1 - side) as Side;

export const currentLeg = (match: Match): MatchLeg => match.legs.at(-1)!;

export const startMatch = (terms: Terms, dartLimit: number | null): Match => ({
  ...terms,
  legs: [{ first: 0, dartLimit, visits: [] }],
  hand: [],
});

/** Turns a place at the chalkboard into a place in the order of throw, and back. */
export const seat = ({ first }: MatchLeg, side: number): Side => (side ^ first) as Side;

/** A leg as the rules take it, with its sides in the order of throw. */
export const inThrowingOrder = ({ format, sides }: Match, leg: MatchLeg): Leg => ({
  ...leg,
  format,
  starts: sides.map((_, side) => sides[seat(leg, side)].start ?? format.start),
  alone: sides.length < 2,
});

/** Moves keep every leg of a match legal, so this cannot be refused. */
export const scoreOf = (match: Match, leg = currentLeg(match)): ScoredLeg =>
  replayLeg(inThrowingOrder(match, leg)) as ScoredLeg;

export interface Tally {
  /** In the set being played, or just won. */
  legs: number[];
  sets: number[];
  winner?: Side;
  /** Who throws first in the next leg. */
  next: Side;
}

/** In a match the throw alternates by leg, and the first throw of a set by set. Otherwise the loser starts. */
export function tally({ legs, target, sides }: Match): Tally {
  const result: Tally = { legs: [0, 0], sets: [0, 0], next: 0 };
  let isSetOver = false;
  for (const { winner, first } of legs) {
    if (isSetOver) result.legs = [0, 0];
    if (winner === undefined) break;
    isSetOver = ++result.legs[winner] === target?.legs;
    if (isSetOver && ++result.sets[winner] === target?.sets) result.winner = winner;
    if (isSetOver) result.next = ((result.sets[0] + result.sets[1]) % 2) as Side;
    else if (sides.length > 1) result.next = other(target ? first : winner);
  }
  return result;
}

export const nextLeg = (match: Match, dartLimit: number | null): Match => ({
  ...match,
  legs: [...match.legs, { first: tally(match).next, dartLimit, visits: [] }],
});

/** The wins that take a best-of-N. An even N could be drawn, so it has none. */
export const winsOfBestOf = (count: number): number | undefined => (count % 2 ? (count + 1) / 2 : undefined);

/** The side that this leg's coin favours. The left has heads. */
export const coinToss = (match: Match): Side => (seededRandom(match.seed, match.legs.length)() < 0.5 ? 0 : 1);

/** Points ÷ darts × 3 over these legs, or `null` before the first visit. */
export function average(match: Match, side: Side, legs: MatchLeg[]): number | null {
  let points = 0;
  let darts = 0;
  for (const leg of legs)
    for (const visit of scoreOf(match, leg).visits)
      if (visit.side === seat(leg, side)) {
        points += visit.points;
        darts += visit.darts;
      }
  return darts ? (points * 3) / darts : null;
}
