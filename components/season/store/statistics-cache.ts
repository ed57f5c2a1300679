import { formatName } from '../../../core/season/statistics/notation.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import type { Statistics, StatisticsOptions } from '../../../core/season/statistics/types.ts';
import type { Season } from '../../../core/season/types.ts';

export type TableChoice = Pick<StatisticsOptions, 'format' | 'pairs' | 'division'>;

const cache = new WeakMap<Season, Map<string, Statistics>>();

/** Worked out once for each state of a season, however often it is drawn. */
export function cachedStatistics(season: Season, choice: TableChoice = {}): Statistics {
  const { format = season.settings.format, pairs = false, division } = choice;
  const name = [formatName(format), pairs, division].join();
  const known = cache.get(season) ?? new Map<string, Statistics>();
  cache.set(season, known);
  if (!known.has(name)) known.set(name, seasonStatistics(season, choice));
  return known.get(name)!;
}
