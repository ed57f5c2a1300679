import { existsSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';

/** About 6,000 legs with all their visits. */
const SMALL_SEASON_BYTES = 2e6;
const FEW_COPIES = 4;

/**
 * The report on a small season is over before V8's optimising compiler has paid its way, and compiling takes a
 * quarter of all its processor time.
 */
export function skipOptimiserIfShort(seasonPath: string, copies = 1): void {
  const isSmall = existsSync(seasonPath) && statSync(seasonPath).size < SMALL_SEASON_BYTES;
  if (isSmall && copies <= FEW_COPIES) setFlagsFromString('--no-opt');
}
