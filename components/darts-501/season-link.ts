// What a match takes from its season.
import type { Terms } from '../../core/darts/match.ts';
import { sameFormat } from '../../core/season/live-games.ts';
import { personById } from '../../core/season/people.ts';
import { isPairs } from '../../core/season/statistics/legs.ts';
import type { Season } from '../../core/season/types.ts';

/** Whether two sides of people play off the same start: only then does a leg set records. */
export const isLevelContest = ({ sides }: Terms): boolean =>
  sides.length > 1 && sides.every(({ players, start }) => players.length && !start);

/** A season that is deleted and made again under its title gets the old key, but none of the old players. */
export const canPlayIn = ({ sides }: Terms, season?: Season): boolean =>
  !!season && sides.every(({ players }) => players.every((id) => personById(season, id)));

/** The limit binds only the legs that make the season's own standings. */
export const dartLimitOf = (terms: Terms, { settings }: Season): number | null =>
  isLevelContest(terms) && !isPairs(terms) && sameFormat(terms.format, settings.format)
    ? settings.dartLimit
    : null;
