import { spreadOfAverage } from './average.ts';
import type { Spread } from './spread.ts';

/** What a season knows of one person's throw. */
export interface ThrowRecord {
  /** The totals of their visits thrown for points alone, oldest first. */
  totals: number[];
  /** Over every leg that tells both. */
  points: number;
  darts: number;
}

/** What a newcomer told the coach: a rough average, or where their darts at the bull landed, by ring. */
export interface Calibration {
  average?: number;
  rings?: number[];
}

/** An average gives its spread at once; the others take some work (see estimate.ts). */
export type Evidence = { totals: number[] } | { rings: number[] } | { average: number; spread: Spread };

export const FEWEST_VISITS = 30;
/** People get better, and worse. */
const LATEST_VISITS = 600;

const ofAverage = (average: number, visits?: number): Evidence => ({
  average,
  spread: spreadOfAverage(average, visits),
});

/** The best that there is to go on, or nothing if that is too little. */
export function bestEvidence(
  { totals, points, darts }: ThrowRecord,
  { average, rings }: Calibration = {},
): Evidence | undefined {
  if (totals.length >= FEWEST_VISITS) return { totals: totals.slice(-LATEST_VISITS) };
  if (rings) return { rings };
  if (average) return ofAverage(average);
  return darts >= 3 * FEWEST_VISITS ? ofAverage((3 * points) / darts, darts / 3) : undefined;
}

/** How far a record has come towards `FEWEST_VISITS`. */
export const visitsKnown = ({ darts }: ThrowRecord): number => Math.floor(darts / 3);
