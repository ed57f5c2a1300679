// The games on offer, and what the slate reads off each.
import type { Dart } from '../../core/darts/board.ts';
import type { CricketScore } from '../../core/darts/cricket/kind.ts';
import {
  gameNameOf,
  isCricket,
  isX01,
  type CricketFormat,
  type GameFormat,
} from '../../core/darts/game-format.ts';
import { anyGame } from '../../core/darts/kinds.ts';
import type { ScoredLeg } from '../../core/darts/leg.ts';
import { currentLeg, currentScore, isSettled, type Match } from '../../core/darts/match.ts';
import { afterDarts } from '../../core/darts/moves.ts';
import { bobs27Target, type Bobs27Score } from '../../core/darts/practice/bobs27.ts';
import { clockTarget, STOPS, type ClockScore } from '../../core/darts/practice/clock.ts';
import type { LadderScore } from '../../core/darts/practice/ladder.ts';
import type { X01Score } from '../../core/darts/x01/kind.ts';
import type { X01Match } from '../../core/darts/x01/turn.ts';
import { Refusal } from '../../core/refusal.ts';

export type DartsMatch = Match<GameFormat>;

export const isX01Match = (match: DartsMatch): match is X01Match => isX01(match.format);

export const isCricketMatch = (match: DartsMatch): match is Match<CricketFormat> => isCricket(match.format);

/** Whether visits are points off a number, as in 501 and 121. In the other games they are darts. */
export const countsDown = (format: GameFormat): boolean => ['x01', '121'].includes(gameNameOf(format));

/** Whether each dart is just a hit or a miss. */
export const countsHits = (format: GameFormat): boolean => ['clock', 'bobs27'].includes(gameNameOf(format));

export const isMidLeg = (match?: DartsMatch): boolean => !!match && !isSettled(currentLeg(match));

/** The leg on the board, as far as its last whole visit. */
export const scoredLeg = (match: DartsMatch): ScoredLeg<unknown> => currentScore(anyGame, match);

/** A side's score in any game. */
export interface Reading {
  /** The big figure: what is left, the points, or the stops round the clock that are still to hit. */
  score: number;
  /** The bed that a practice game asks for next. */
  target?: Dart;
  marks?: number[];
  ladder?: LadderScore;
}

export function read(format: GameFormat, score: unknown): Reading {
  if (isX01(format)) return { score: (score as X01Score).remaining };
  switch (format.game) {
    case 'cricket': {
      const { points, marks } = score as CricketScore;
      return { score: points, marks };
    }
    case 'clock': {
      const left = STOPS - (score as ClockScore).hits;
      return { score: left, target: left ? clockTarget(format, score as ClockScore) : undefined };
    }
    case 'bobs27':
      return { score: (score as Bobs27Score).total, target: bobs27Target(score as Bobs27Score) };
    case '121':
      return { score: (score as LadderScore).remaining, ladder: score as LadderScore };
  }
}

/** By side, with the visit under way counted in. */
export function readings(match: DartsMatch): Reading[] {
  const leg = scoredLeg(match);
  const now = afterDarts(anyGame, match, match.visitSoFar);
  const live = now instanceof Refusal ? leg.scores : now.scores;
  return leg.scores.map((score, side) => {
    const before = read(match.format, score);
    const after = read(match.format, live[side]);
    // These two judge a whole visit, so its darts must not move them on to the next round.
    if (gameNameOf(match.format) === 'bobs27') return before;
    if (before.ladder && side === leg.thrower && !(now instanceof Refusal))
      return { ...before, score: before.score - now.points };
    return after;
  });
}
