// Who has won a match, whatever the game and however many the sides. The scorer and the statistics both ask here.
import { sum } from '../sum.ts';

/** How long a match is: first to so many legs and sets, or else every leg is played. */
export interface MatchLength {
  /** The legs that win a set. */
  legs?: number;
  /** The sets that win the match: 1 if left out. */
  sets?: number;
  /** Without `legs`: how many are played, all of them. If left out, as many as there have been. */
  allLegs?: number;
}

export interface MatchScore {
  /** By side: won in the set being played, or just won. */
  legs: number[];
  sets: number[];
  /** Whether the latest leg won a set. */
  isSetOver: boolean;
  isOver: boolean;
  /** `null` while the match goes on, and in a draw. */
  winner: number | null;
}

function soleLeader(counts: number[]): number | null {
  const most = Math.max(...counts);
  return counts.indexOf(most) === counts.lastIndexOf(most) ? counts.indexOf(most) : null;
}

/** The score after legs won by these sides, in this order. Legs past the match's end change nothing. */
export function matchScore(
  legWinners: readonly number[],
  sideCount: number,
  length: MatchLength,
): MatchScore {
  const { legs: legsToWin, sets: setsToWin = 1, allLegs = legWinners.length } = length;
  const legs = Array<number>(sideCount).fill(0);
  const sets = [...legs];
  let isSetOver = false;
  for (const side of legsToWin ? legWinners : legWinners.slice(0, allLegs)) {
    if (isSetOver) legs.fill(0);
    isSetOver = ++legs[side] === legsToWin;
    if (isSetOver && ++sets[side] === setsToWin) return { legs, sets, isSetOver, isOver: true, winner: side };
  }
  const isOver = !legsToWin && sum(legs) === allLegs;
  return { legs, sets, isSetOver, isOver, winner: isOver ? soleLeader(legs) : null };
}

/** The wins that take a best-of-N. An even N could be drawn, so it has none. */
export const winsOfBestOf = (count: number): number | undefined => (count % 2 ? (count + 1) / 2 : undefined);
