// What the page's scripts read.
import { average, currentLeg, currentScore, tally } from '../../core/darts/match.ts';
import { x01 } from '../../core/darts/x01/kind.ts';
import { chalked, type ChalkedVisit } from '../../core/darts/x01/score-leg.ts';
import type { X01Match } from '../../core/darts/x01/turn.ts';
import type { Season } from '../../core/season/types.ts';
import type { TaproomEvents } from '../shared/element/taproom-element.ts';
import { nameOf } from './sides.ts';

export interface SideState {
  name: string;
  remaining: number;
  /** Thrown in this leg. */
  darts: number;
  /** Over the match, or in single legs over this one; `null` before the first visit. */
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
  /** Empty in the lobby, and one in practice. */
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

export function stateOf(season: Season | undefined, match: X01Match | undefined): DartsState {
  const title = season?.settings.title ?? null;
  if (!season || !match)
    return { season: title, sides: [], thrower: null, winner: null, dud: false, matchWinner: null };
  const leg = currentLeg(match);
  const { scores, darts, visits, thrower, dud } = currentScore(x01, match);
  const { legs, sets, winner: matchWinner } = tally(match);
  const sides = match.sides.map((matchSide, side) => ({
    name: nameOf(season, matchSide),
    remaining: scores[side].remaining,
    darts: darts[side],
    average: average(x01, match, side, match.target ? match.legs : [leg]),
    visits: visits.filter((visit) => visit.side === side).map(chalked),
    legs: legs[side],
    sets: sets[side],
  }));
  return { season: title, sides, thrower, winner: leg.winner ?? null, dud, matchWinner };
}
