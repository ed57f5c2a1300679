import { Refusal } from '../../refusal.ts';
import { isDouble, type Dart, type Throw } from '../board.ts';
import { dartsOfLastVisit, isDartList } from '../darts-of-visit.ts';
import { clockFormatSchema, type ClockFormat } from '../game-format.ts';
import { DARTS_A_VISIT, type GameKind } from '../game-kind.ts';

/** 1 to 20, then the bull. */
export const STOPS = 21;

export interface ClockScore {
  /** How many stops have been hit. */
  hits: number;
}

/** The bed at a stop, counted from 0. */
export const bedAtStop = (stop: number, ring: 'S' | 'D'): Dart =>
  `${ring}${stop < STOPS - 1 ? stop + 1 : 'B'}` as Dart;

export const clockTarget = ({ doubles }: ClockFormat, { hits }: ClockScore): Dart =>
  bedAtStop(hits, doubles ? 'D' : 'S');

const isHit = (format: ClockFormat, score: ClockScore, dart: Throw): boolean =>
  dart.slice(1) === clockTarget(format, score).slice(1) && (!format.doubles || isDouble(dart));

export const clockAfter = (format: ClockFormat, start: ClockScore, darts: readonly Throw[]): ClockScore =>
  darts.reduce((score, dart) => (isHit(format, score, dart) ? { hits: score.hits + 1 } : score), start);

/** Around the Clock: the first side round wins. A visit's `points` are its hits. */
export const clock: GameKind<ClockFormat, ClockScore> = {
  formatSchema: clockFormatSchema,

  startingScore: () => ({ hits: 0 }),

  playVisit({ format, scores, thrower }, visit) {
    if (!isDartList(visit)) return new Refusal('notAVisit');
    const hitsAfter = (count: number): number =>
      clockAfter(format, scores[thrower], visit.slice(0, count)).hits;
    const hits = hitsAfter(visit.length);
    const last = visit.findIndex((_, index) => hitsAfter(index + 1) === STOPS);
    const darts = last < 0 ? DARTS_A_VISIT : dartsOfLastVisit(visit, last);
    if (darts instanceof Refusal) return darts;
    return {
      scores: scores.with(thrower, { hits }),
      points: hits - scores[thrower].hits,
      darts,
      bust: false,
      winner: last < 0 ? null : thrower,
    };
  },
};
