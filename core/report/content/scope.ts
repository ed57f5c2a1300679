// What a publication covers, and the lines that tell its reader so.
import { formatName } from '../../season/statistics/notation.ts';
import type { Statistics, StatisticsOptions } from '../../season/statistics/types.ts';
import { longDate } from './dates.ts';
import { counted, joinWithDots } from './wording.ts';

export interface Scope extends StatisticsOptions {
  /** In place of the season's. */
  title?: string;
}

/** `North division`, but `Division 1` as it is. */
export const divisionName = (name: string): string => (/\bdiv/i.test(name) ? name : `${name} division`);

/** `to 24 August 2025`, or nothing before the first leg. */
export function upTo({ latest }: Statistics, { asOf }: Scope): string | null {
  const lastDay = asOf ?? latest;
  return lastDay && `to ${longDate(lastDay)}`;
}

export const sampleNotice = ({ madeUp }: { madeUp?: boolean }): string | null =>
  madeUp ? 'made-up sample data' : null;

/** `North division · 501 · 12 players · 201 legs · to 24 August 2025` */
export const describeScope = (statistics: Statistics, scope: Scope): string =>
  joinWithDots(
    scope.division && divisionName(scope.division),
    formatName(statistics.format),
    counted(statistics.standings.length, 'player'),
    statistics.games ? counted(statistics.games, 'leg') : 'no legs played yet',
    upTo(statistics, scope),
    sampleNotice(statistics),
  );
