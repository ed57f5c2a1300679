import { Refusal } from '../../refusal.ts';
import type { Throw } from '../board.ts';
import { CRICKET_SCORINGS, MOST_SIDES, type CricketFormat } from '../game-format.ts';
import { playLeg } from '../leg.ts';
import { cricket } from './kind.ts';

export interface CricketLeg {
  /** They go round the sides, side 0 first. Each lists its darts, and those left out scored nothing. */
  visits: readonly Throw[][];
  /** 2 unless told. */
  sides?: number;
  /** `standard` unless told. */
  scoring?: CricketFormat['scoring'];
}

export interface CricketLegScore {
  /** By side, as are the marks. */
  points: number[];
  /** Those that helped to close a number, or scored. */
  marks: number[];
  winner: number | null;
}

/** Scores a leg of cricket. Throws on a visit that cannot be thrown. */
export function scoreCricket({ visits, sides = 2, scoring = 'standard' }: CricketLeg): CricketLegScore {
  if (!Number.isInteger(sides) || sides < 1 || sides > MOST_SIDES)
    throw new RangeError(`Cricket is for 1 to ${MOST_SIDES} sides, not ${sides}.`);
  if (!CRICKET_SCORINGS.includes(scoring))
    throw new RangeError(`The scoring is one of ${CRICKET_SCORINGS.join(', ')}, not ${scoring}.`);
  const leg = playLeg(cricket, {
    format: { game: 'cricket', scoring },
    sides: Array.from({ length: sides }, () => ({})),
    first: 0,
    visits,
  });
  if (leg instanceof Refusal) {
    const index = Number(leg.values.visit);
    const reason =
      leg.code === 'legOver'
        ? 'the leg was already over'
        : 'a visit is a list of up to three darts such as T20, S5, DB or miss';
    throw new RangeError(`Visit ${index + 1} (${String(visits[index])}): ${reason}.`);
  }
  return { points: leg.scores.map(({ points }) => points), marks: leg.points, winner: leg.winner };
}
