// The match by side of the chalkboard, with names: what the views, the caller and the page's scripts read.
import type { ScoredVisit, Side } from '../../core/darts/x01/leg.ts';
import {
  average,
  currentLeg,
  scoreOf,
  seat,
  tally,
  type Contestant,
  type Match,
} from '../../core/darts/match.ts';
import { personById } from '../../core/season/people.ts';
import type { Person, Season } from '../../core/season/types.ts';

export interface SideState {
  name: string;
  remaining: number;
  /** Thrown in this leg. */
  darts: number;
  /** Over the match, or in single legs over this one; `null` before the first visit. */
  average: number | null;
  visits: Omit<ScoredVisit, 'side'>[];
  /** Won in this set, or in this run of single legs. */
  legs: number;
  sets: number;
}

export const peopleOn = (season: Season, { players }: Contestant): Person[] =>
  players.flatMap((id) => personById(season, id) ?? []);

export const nameOf = (season: Season, side: Contestant): string =>
  side.computer?.name ??
  peopleOn(season, side)
    .map(({ name }) => name)
    .join(' & ');

/** Who throws the side's next visit: partners take turns. */
export function nextThrower(season: Season, match: Match, side: Side): Person | undefined {
  const leg = currentLeg(match);
  const people = peopleOn(season, match.sides[side]);
  return people[((leg.visits.length + 1 - seat(leg, side)) >> 1) % people.length];
}

export function sideStates(season: Season, match: Match): SideState[] {
  const leg = currentLeg(match);
  const { remaining, darts, visits } = scoreOf(match);
  const { legs, sets } = tally(match);
  return match.sides.map((contestant, side) => ({
    name: nameOf(season, contestant),
    remaining: remaining[seat(leg, side)],
    darts: darts[seat(leg, side)],
    average: average(match, side as Side, match.target ? match.legs : [leg]),
    visits: visits.flatMap(({ side: thrower, ...visit }) => (thrower === seat(leg, side) ? visit : [])),
    legs: legs[side],
    sets: sets[side],
  }));
}

/** `Ann – Bob (301)`, with a handicap in brackets and dots for a side still to be picked. */
export const pairing = (season: Season, sides: Contestant[]): string =>
  sides.map((side) => (nameOf(season, side) || '…') + (side.start ? ` (${side.start})` : '')).join(' – ');
