// What a match takes from its season, and what it gives back.
import { scoreOf, seat, type Match, type MatchLeg, type Terms } from '../../core/darts/match.ts';
import { sameFormat } from '../../core/season/live-games.ts';
import { personById } from '../../core/season/people.ts';
import type { NewGame, Season } from '../../core/season/types.ts';

/** Whether two sides of people play off the same start: only then does a leg set records. */
export const isLevelContest = ({ sides }: Terms): boolean =>
  sides.length > 1 && sides.every(({ players, start }) => players.length && !start);

/** A season that is deleted and made again under its title gets the old key, but none of the old players. */
export const canPlayIn = ({ sides }: Terms, season?: Season): boolean =>
  !!season && sides.every(({ players }) => players.every((id) => personById(season, id)));

export const isPairs = ({ sides }: Terms): boolean => sides[0].players.length > 1;

/** The limit binds only the legs that make the season's own standings. */
export const dartLimitOf = (terms: Terms, { settings }: Season): number | null =>
  isLevelContest(terms) && !isPairs(terms) && sameFormat(terms.format, settings.format)
    ? settings.dartLimit
    : null;

/** A settled leg, as the season stores it. */
export function gameOf(match: Match, leg: MatchLeg): NewGame {
  const { darts, dud } = scoreOf(match, leg);
  const { id, first, winner, dartLimit, visits } = leg;
  return {
    id,
    format: match.format,
    sides: match.sides.map(({ players, start }, side) => ({
      players,
      start,
      visits: visits.filter((_, index) => index % match.sides.length === seat(leg, side)),
      darts: side === winner ? darts[seat(leg, side)] : undefined,
    })),
    winner: winner!,
    first,
    limit: dartLimit,
    dud,
    match: match.target && { id: match.id, ...match.target },
  };
}
