// What a publication covers, and the lines that tell its reader so.
import { formatName } from '../../season/statistics/notation.ts';
import type { Statistics, StatisticsOptions } from '../../season/statistics/types.ts';
import { joinWithDots } from './wording.ts';
import { wordsIn, type Words } from './words.ts';

export interface Scope extends StatisticsOptions {
  /** In place of the season's. */
  title?: string;
  /** The lists of a team league have only the players with this label. */
  label?: string;
}

/** `North division`, but `Division 1` and `Eredivisie` as they are. */
export const divisionName = (t: Words, name: string): string =>
  /\b(div|league|ligue|liga|klasse|staffel|poule|grupo)|(liga|divisie|klasse)\b/i.test(name)
    ? name
    : t('division', { name });

/** `to 24 August 2025`, or nothing before the first leg. */
export function upTo(t: Words, { latest }: Statistics, { asOf }: Scope): string | null {
  const lastDay = asOf ?? latest;
  return lastDay && t('upTo', { day: t.longDate(lastDay) });
}

export const sampleNotice = ({ madeUp }: { madeUp?: boolean }, t = wordsIn()): string | null =>
  madeUp ? t('madeUp') : null;

/** `North division · 501 · 12 players · 201 legs · to 24 August 2025` */
export const describeScope = (t: Words, statistics: Statistics, scope: Scope): string =>
  joinWithDots(
    scope.division && divisionName(t, scope.division),
    formatName(statistics.format),
    t('playerCount', { count: statistics.standings.length }),
    statistics.games ? t('legCount', { count: statistics.games }) : t('noLegsYet'),
    upTo(t, statistics, scope),
    sampleNotice(statistics, t),
  );
