// What a side made of some legs of x01 or cricket, as a match's summary shows it.
import { Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import { dartsAtDoubles } from './doubles.ts';
import { isCricket, isX01, type GameFormat } from './game-format.ts';
import { DARTS_A_VISIT } from './game-kind.ts';
import { anyGame } from './kinds.ts';
import { playLeg, type Leg, type ScoredVisit } from './leg.ts';
import type { Match } from './match.ts';

/** A figure is `null` where the game has no such thing, or nothing gives it yet. */
export interface Summary {
  legs: number;
  legsWon: number;
  /** For three darts, in x01. */
  average: number | null;
  firstNine: number | null;
  /** Marks a round, in cricket. */
  mpr: number | null;
  /** The fewest darts to win. */
  bestLeg: number | null;
  /** In cricket, its marks. */
  bestVisit: number | null;
  highFinish: number | null;
  /** Visits of 100 to 139, of 140 to 179, and of 180. */
  tons: number | null;
  tonForties: number | null;
  maximums: number | null;
  /** Of the darts entered one by one. */
  doubles: { hits: number; darts: number } | null;
}

export interface SideOfLeg {
  leg: Leg<GameFormat> & { winner?: number };
  side: number;
}

type Visits = ScoredVisit<unknown>[];

const dartsIn = (visits: Visits): number => sum(visits.map(({ darts }) => darts));

const perRound = (visits: Visits): number | null =>
  visits.length ? (DARTS_A_VISIT * sum(visits.map(({ points }) => points))) / dartsIn(visits) : null;

const highest = (visits: Visits): number | null =>
  visits.length ? visits.reduce((most, { points }) => Math.max(most, points), 0) : null;

function visitsOf({ leg, side }: SideOfLeg): Visits {
  const scored = playLeg(anyGame, leg);
  return scored instanceof Refusal ? [] : scored.visits.filter((visit) => visit.side === side);
}

/** The legs are all of this format. */
export function summarise(format: GameFormat, played: readonly SideOfLeg[]): Summary {
  const legs = played.map(visitsOf);
  const visits = legs.flat();
  const finished = legs.filter((own) => own.some(({ side, winner }) => side === winner));
  const atDoubles = played.flatMap(({ leg, side }) =>
    dartsAtDoubles(leg).filter((dart) => dart.side === side),
  );
  const inX01 = (figure: number | null): number | null => (isX01(format) ? figure : null);
  const countFrom = (least: number, most: number): number | null =>
    inX01(visits.filter(({ points }) => points >= least && points <= most).length);
  return {
    legs: played.length,
    legsWon: played.filter(({ leg, side }) => leg.winner === side).length,
    average: inX01(perRound(visits)),
    firstNine: inX01(perRound(legs.flatMap((own) => own.slice(0, 3)))),
    mpr: isCricket(format) ? perRound(visits) : null,
    bestLeg: finished.length ? Math.min(...finished.map(dartsIn)) : null,
    bestVisit: highest(visits),
    highFinish: inX01(highest(finished.map((own) => own.at(-1)!))),
    tons: countFrom(100, 139),
    tonForties: countFrom(140, 179),
    maximums: countFrom(180, 180),
    doubles: atDoubles.length
      ? { hits: atDoubles.filter(({ isHit }) => isHit).length, darts: atDoubles.length }
      : null,
  };
}

/** By side, over every leg that has begun. */
export function matchSummary({ format, sides, legs }: Match<GameFormat>): Summary[] {
  const begun = legs.filter(({ visits }) => visits.length).map((leg) => ({ ...leg, format, sides }));
  return sides.map((_, side) =>
    summarise(
      format,
      begun.map((leg) => ({ leg, side })),
    ),
  );
}
