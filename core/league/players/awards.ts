import type { AwardBand } from '../types.ts';

export type Awarded = 'visit' | 'checkout' | 'marks';

/** Of bands that overlap, the first counts. */
export function awardPoints(bands: readonly AwardBand[], what: Awarded, value: number): number {
  for (const { points, [what]: range } of bands)
    if (range && value >= range[0] && value <= range[1]) return points;
  return 0;
}
