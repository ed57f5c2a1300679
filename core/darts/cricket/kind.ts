import { Refusal } from '../../refusal.ts';
import type { Throw } from '../board.ts';
import { dartsOfLastVisit, isDartList } from '../darts-of-visit.ts';
import { cricketFormatSchema, type CricketFormat } from '../game-format.ts';
import { DARTS_A_VISIT, type GameKind, type LegPosition } from '../game-kind.ts';

/** What each number is worth, from the top of the board. 25 is the bull. */
export const CRICKET_NUMBERS = [20, 19, 18, 17, 16, 15, 25] as const;
export const MARKS_TO_CLOSE = 3;

export interface CricketScore {
  /** 0 to 3 on each of `CRICKET_NUMBERS`. */
  marks: number[];
  points: number;
}

export type CricketPosition = LegPosition<CricketFormat, CricketScore>;

/** The dart's place among `CRICKET_NUMBERS`, or -1. */
export const numberIndexOf = (dart: Throw): number =>
  CRICKET_NUMBERS.findIndex((number) => number === (dart[1] === 'B' ? 25 : +dart.slice(1)));

export const marksOf = (dart: Throw): number => 'SDT'.indexOf(dart[0]) + 1;

/** Whether every side has closed it, so that the board greys it. */
export const isDead = (scores: readonly CricketScore[], index: number): boolean =>
  scores.every(({ marks }) => marks[index] === MARKS_TO_CLOSE);

/** How far a side is ahead of the best of the others. In cut-throat, the fewer points the better. */
function leadOf({ format, scores }: CricketPosition, side: number): number {
  const sign = format.scoring === 'cutThroat' ? -1 : 1;
  const others = scores.filter((_, other) => other !== side);
  return Math.min(...others.map(({ points }) => sign * (scores[side].points - points)));
}

/** In cut-throat, one side's dart can hand the leg to another. */
function winnerOf(position: CricketPosition): number | null {
  const { scores, thrower } = position;
  const hasWon = (side: number): boolean =>
    scores[side].marks.every((marks) => marks === MARKS_TO_CLOSE) && leadOf(position, side) >= 0;
  return [thrower, ...scores.keys()].find(hasWon) ?? null;
}

/** The scores after one dart, and how many of its marks counted: those that helped to close, or scored. */
function playDart(
  { format: { scoring }, scores, thrower }: CricketPosition,
  dart: Throw,
): { scores: CricketScore[]; counted: number } {
  const index = numberIndexOf(dart);
  if (index < 0) return { scores, counted: 0 };
  const isOpen = ({ marks }: CricketScore): boolean => marks[index] < MARKS_TO_CLOSE;
  const own = scores[thrower];
  const closing = Math.min(marksOf(dart), MARKS_TO_CLOSE - own.marks[index]);
  const closed = scores.with(thrower, { ...own, marks: own.marks.with(index, own.marks[index] + closing) });
  const extra = scoring !== 'noScore' && closed.some(isOpen) ? marksOf(dart) - closing : 0;
  return {
    scores: closed.map((score, side) =>
      extra && (scoring === 'cutThroat' ? isOpen(score) : side === thrower)
        ? { ...score, points: score.points + extra * CRICKET_NUMBERS[index] }
        : score,
    ),
    counted: closing + extra,
  };
}

/** A visit's `points` are its counted marks, so a side's average is its marks a round. */
export const cricket: GameKind<CricketFormat, CricketScore> = {
  formatSchema: cricketFormatSchema,

  startingScore: () => ({ marks: CRICKET_NUMBERS.map(() => 0), points: 0 }),

  playVisit({ format, scores, thrower }, visit, finishDarts) {
    if (!isDartList(visit)) return new Refusal('notAVisit');
    let points = 0;
    for (const [index, dart] of visit.entries()) {
      const played = playDart({ format, scores, thrower }, dart);
      scores = played.scores;
      points += played.counted;
      const winner = played.counted ? winnerOf({ format, scores, thrower }) : null;
      if (winner === null) continue;
      const darts = dartsOfLastVisit(visit, index, finishDarts);
      return darts instanceof Refusal ? darts : { scores, points, darts, bust: false, winner };
    }
    return { scores, points, darts: DARTS_A_VISIT, bust: false, winner: null };
  },
};
