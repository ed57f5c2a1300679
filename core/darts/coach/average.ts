// A three-dart average says much about σ. Averages are as a season has them: over 501 legs won and lost.
import type { Spread } from './spread.ts';

/**
 * σ for averages of 10, 20… 130, found by playing equals against each other with the usual chart. The opponent's
 * test plays them again, so it fails if the chart or the model drifts from these.
 */
const SIGMAS = [82.8, 49.2, 32.2, 23.07, 17.88, 14.66, 12.22, 10.27, 8.62, 7.16, 5.99, 4.99, 4.18];
export const LOWEST_AVERAGE = 10;
export const HIGHEST_AVERAGE = 130;

/** Between the entries of a table of σ, what is scored rises evenly with 1 / σ. */
export function sigmaAt(sigmas: readonly number[], place: number): number {
  const [below, above] = [sigmas[Math.floor(place)], sigmas[Math.ceil(place)]];
  return 1 / (1 / below + (place % 1) * (1 / above - 1 / below));
}

/** An average beyond the table is taken as its nearest. */
export const sigmaOfAverage = (average: number): number =>
  sigmaAt(SIGMAS, Math.min(Math.max(average, LOWEST_AVERAGE), HIGHEST_AVERAGE) / 10 - 1);

/** A rough average is trusted as far as one over this many visits. */
const ROUGH_VISITS = 60;

export function spreadOfAverage(average: number, visits = ROUGH_VISITS): Spread {
  // One visit strays from the average by about 15 points and a quarter of it.
  const margin = (2 * (15 + average / 4)) / Math.sqrt(visits);
  const [low, sigma, high] = [margin, 0, -margin].map((shift) => sigmaOfAverage(average + shift));
  return { sigma, low, high };
}
