// What a match needs to know of the game that is played in it. Turns, legs, sets, rewinds and corrections are
// the same in every game, and are not the kind's concern.
import type { GenericSchema } from 'valibot';
import type { Refusal } from '../refusal.ts';
import type { Throw } from './board.ts';

export const DARTS_A_VISIT = 3;

/** A total, a bust, or the darts themselves. Fewer than three darts mean that the rest scored nothing. */
export type Visit = number | 'bust' | Throw[];

export type MoveRefusalCode =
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

/** A leg as a side steps up to throw. */
export interface LegPosition<Format, Score> {
  format: Format;
  /** By side. */
  scores: Score[];
  thrower: number;
}

export interface VisitOutcome<Score> {
  /** Every side's after the visit, since in some games a dart changes an opponent's. */
  scores: Score[];
  /** What the visit adds to the thrower's average. */
  points: number;
  darts: number;
  /** The visit ended on the spot, with nothing scored. */
  bust: boolean;
  /** The side that has now won the leg, which need not be the thrower. */
  winner: number | null;
}

/** `Format` is the game's options, as stored. `Score` is all that one side has in a leg. */
export interface GameKind<Format, Score> {
  formatSchema: GenericSchema<unknown, Format>;
  /** What a side has before its first dart. */
  startingScore(format: Format, handicap?: number): Score;
  /** Whether a side throws no more, while others play on. */
  hasFinished?(format: Format, score: Score): boolean;
  /** `finishDarts` is how many darts the leg's last visit took, where the visit itself does not tell. */
  playVisit(
    position: LegPosition<Format, Score>,
    visit: Visit,
    finishDarts?: number,
  ): VisitOutcome<Score> | Refusal<MoveRefusalCode>;
}
