// A player's spread, for the commands that coach. Import it only when it is needed: it brings the throw model.
import { spreadOf } from '../core/darts/coach/estimate.ts';
import {
  bestEvidence,
  FEWEST_VISITS,
  visitsKnown,
  type Calibration,
  type Evidence,
} from '../core/darts/coach/evidence.ts';
import type { Spread } from '../core/darts/coach/spread.ts';
import { runToEnd } from '../core/pausable.ts';
import { counted } from '../core/report/content/wording.ts';
import { throwRecord } from '../core/season/statistics/throw-record.ts';
import type { Person, Season } from '../core/season/types.ts';
import { sum } from '../core/sum.ts';
import { DataError } from './errors.ts';
import { safe } from './terminal.ts';

export const ASSUMPTION =
  'The coach assumes that darts scatter evenly around their aim, by the same amount at every target.';

export interface KnownSpread extends Spread {
  /** What it was estimated from: "312 visits". */
  basis: string;
}

function basisOf(evidence: Evidence): string {
  if ('totals' in evidence) return counted(evidence.totals.length, 'visit');
  if ('average' in evidence) return `an average of ${evidence.average.toFixed(1)}`;
  return `${counted(sum(evidence.rings), 'dart')} at the bull`;
}

export const isKnown = (season: Season, person: Person): boolean =>
  !!bestEvidence(throwRecord(season, person.id));

/** What is `told` on the command line takes the place of the season's record. `wayOut` ends the error for too few visits. */
export function playerSpread(
  season: Season,
  person: Person,
  wayOut: string,
  told?: Calibration,
): KnownSpread {
  const record = told ? { totals: [], points: 0, darts: 0 } : throwRecord(season, person.id);
  const evidence = bestEvidence(record, told);
  if (evidence) return { ...runToEnd(spreadOf(evidence)), basis: basisOf(evidence) };
  throw new DataError(
    `${safe(person.name)} has too few visits to tell how they throw: ${visitsKnown(record)} of ${FEWEST_VISITS}. ${wayOut}`,
  );
}
