// One person's figures from what the standings leave out: practice, legs alone or against the computer, and doubles.
import type { Dart } from '../../darts/board.ts';
import { dartsAtDoubles } from '../../darts/doubles.ts';
import {
  formatKey,
  isCricket,
  isPractice,
  type GameFormat,
  type PracticeFormat,
} from '../../darts/game-format.ts';
import { anyGame } from '../../darts/kinds.ts';
import { bedAtStop, STOPS } from '../../darts/practice/clock.ts';
import { isLowerBetter, practiceResult } from '../../darts/practice/result.ts';
import { summarise, type Summary } from '../../darts/summary.ts';
import { groupBy } from '../../group-by.ts';
import { sum } from '../../sum.ts';
import { allLegs } from '../live-games.ts';
import { personById } from '../people.ts';
import type { LegRecord, LocalTime, Season } from '../types.ts';
import { asThrown, replayLeg } from './replay.ts';

interface Appearance {
  leg: LegRecord;
  side: number;
  /** Their place in the side. */
  turn: number;
}

const appearances = (season: Season, personId: string): Appearance[] =>
  allLegs(season).flatMap((leg) =>
    leg.sides.flatMap(({ players, visits }, side) => {
      const turn = players.findIndex((id) => personById(season, id)?.id === personId);
      return visits && turn >= 0 ? { leg, side, turn } : [];
    }),
  );

const hasNoPartner = ({ leg, side }: Appearance): boolean => leg.sides[side].players.length === 1;

const grouped = (all: Appearance[], keyOf: (leg: LegRecord) => string): Appearance[][] =>
  [...groupBy(all, ({ leg }) => keyOf(leg)).values()].sort((a, b) => b.length - a.length);

export interface PracticeFigures {
  format: PracticeFormat;
  /** Oldest first. `practiceResult` says what a value is. */
  results: { played: LocalTime; value: number }[];
  best: number;
  isLowerBetter: boolean;
  /** The mean of the latest five results, less that of the five before; of fewer, where there are not ten. */
  trend: number | null;
}

const TREND_GAMES = 5;

function trendOf(values: number[]): number | null {
  const count = Math.min(TREND_GAMES, Math.floor(values.length / 2));
  return count ? (sum(values.slice(-count)) - sum(values.slice(-2 * count, -count))) / count : null;
}

/** For each practice game that they have finished, the most played first. */
export function practiceFigures(season: Season, personId: string): PracticeFigures[] {
  const practice = appearances(season, personId).filter(
    (one) => hasNoPartner(one) && isPractice(one.leg.format),
  );
  return grouped(practice, ({ format }) => formatKey(format)).flatMap((games) => {
    const format = games[0].leg.format as PracticeFormat;
    const results = games.flatMap(({ leg, side }) => {
      const scored = replayLeg(anyGame, leg);
      const value = scored ? practiceResult(format, scored, side) : null;
      return value === null ? [] : { played: leg.played, value };
    });
    if (!results.length) return [];
    const values = results.map(({ value }) => value);
    const best = isLowerBetter(format) ? Math.min(...values) : Math.max(...values);
    return { format, results, best, isLowerBetter: isLowerBetter(format), trend: trendOf(values) };
  });
}

export interface OwnFigures extends Summary {
  format: GameFormat;
  against: 'nobody' | 'computer' | 'people';
  /** Each leg's average, or in cricket its marks a round, oldest first. */
  results: { played: LocalTime; value: number }[];
}

function opponentIn({ sides }: LegRecord): OwnFigures['against'] {
  if (sides.length === 1) return 'nobody';
  return sides.some(({ players }) => !players.length) ? 'computer' : 'people';
}

/** Their singles by game and opponent, the most played first. x01 against people is in the standings, and not here. */
export function ownFigures(season: Season, personId: string): OwnFigures[] {
  const apart = appearances(season, personId)
    .filter(hasNoPartner)
    .filter(({ leg }) => isCricket(leg.format) || (!isPractice(leg.format) && opponentIn(leg) !== 'people'));
  return grouped(apart, (leg) => formatKey(leg.format) + opponentIn(leg)).map((legs) => {
    const [{ leg: first }] = legs;
    const played = legs.map(({ leg, side }) => ({ leg: { ...asThrown(leg), winner: leg.winner }, side }));
    const results = played.map((one, index) => {
      const { average, mpr } = summarise(first.format, [one]);
      return { played: legs[index].leg.played, value: average ?? mpr ?? 0 };
    });
    return { format: first.format, against: opponentIn(first), results, ...summarise(first.format, played) };
  });
}

export interface DoubleRate {
  double: Dart;
  darts: number;
  hits: number;
}

/** Each double that they have thrown at, from 1 to the bull, in any game whose darts were entered one by one. */
export function doubleRates(season: Season, personId: string): DoubleRate[] {
  const thrown = appearances(season, personId)
    .filter(({ leg, side }) => leg.sides[side].visits!.some(Array.isArray))
    .flatMap(({ leg, side, turn }) =>
      dartsAtDoubles(asThrown(leg)).filter(
        (dart) => dart.side === side && dart.round % leg.sides[side].players.length === turn,
      ),
    );
  return Array.from({ length: STOPS }, (_, stop) => bedAtStop(stop, 'D')).flatMap((double) => {
    const darts = thrown.filter((dart) => dart.double === double);
    return darts.length
      ? { double, darts: darts.length, hits: darts.filter(({ isHit }) => isHit).length }
      : [];
  });
}
