// What the page's scripts read.
import { gameNameOf, type GameName } from '../../core/darts/game-format.ts';
import { anyGame } from '../../core/darts/kinds.ts';
import { average, currentLeg, tally } from '../../core/darts/match.ts';
import type { ChalkedVisit } from '../../core/darts/x01/score-leg.ts';
import type { Season } from '../../core/season/types.ts';
import type { TaproomEvents } from '../shared/element/taproom-element.ts';
import { countsDown, read, scoredLeg, type DartsMatch } from './games.ts';
import { nameOf } from './sides.ts';

export interface SideState {
  name: string;
  /** 0 in a game that does not count down. */
  remaining: number;
  /** The big figure of any game: in cricket, the points. */
  score: number;
  /** In cricket: 0 to 3 on each of 20 down to 15, and the bull. */
  marks?: number[];
  /** Thrown in this leg. */
  darts: number;
  /** Over the match, or in single legs over this one; `null` before the first visit. In cricket, marks a round. */
  average: number | null;
  visits: ChalkedVisit[];
  /** Won in this set, or in this run of single legs. */
  legs: number;
  sets: number;
}

/** What is on the chalkboard. Sides are numbered from the left, and `null` is neither. */
export interface DartsState {
  /** The open season's title. */
  season: string | null;
  game: GameName | null;
  /** New with each match, or run of single legs. */
  matchId: string | null;
  /** Empty on the set-up screen. */
  sides: SideState[];
  thrower: number | null;
  /** Of the leg, once its end is settled. */
  winner: number | null;
  dud: boolean;
  matchWinner: number | null;
}

export interface DartsEventMap extends TaproomEvents {
  'taproom-change': CustomEvent<DartsState>;
  'taproom-end': CustomEvent<DartsState>;
}

export function stateOf(season: Season | undefined, match: DartsMatch | undefined): DartsState {
  const title = season?.settings.title ?? null;
  if (!season || !match)
    return {
      season: title,
      game: null,
      matchId: null,
      sides: [],
      thrower: null,
      winner: null,
      dud: false,
      matchWinner: null,
    };
  const { format } = match;
  const leg = currentLeg(match);
  const { scores, darts, visits, thrower, dud } = scoredLeg(match);
  const { legs, sets, winner: matchWinner } = tally(match);
  const remainingOf = (score: unknown): number => (countsDown(format) ? read(format, score).score : 0);
  const sides = match.sides.map((matchSide, side) => {
    const { score, marks } = read(format, scores[side]);
    return {
      name: nameOf(season, matchSide),
      remaining: remainingOf(scores[side]),
      score,
      ...(marks && { marks: [...marks] }),
      darts: darts[side],
      average: average(anyGame, match, side, match.target ? match.legs : [leg]),
      visits: visits
        .filter((visit) => visit.side === side)
        .map(({ points, darts, bust, scores }) => ({
          points,
          darts,
          bust,
          remaining: remainingOf(scores[side]),
        })),
      legs: legs[side],
      sets: sets[side],
    };
  });
  const winner = leg.winner ?? null;
  return {
    season: title,
    game: gameNameOf(format),
    matchId: match.id,
    sides,
    thrower,
    winner,
    dud,
    matchWinner,
  };
}
