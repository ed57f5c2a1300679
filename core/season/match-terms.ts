// What a season lays down for a match played in it.
import { isPractice, isX01, type GameFormat } from '../darts/game-format.ts';
import { coinToss, type Match, type Terms } from '../darts/match.ts';
import { settleDud } from '../darts/moves.ts';
import { dudWinner } from './dud.ts';
import { sameFormat } from './live-games.ts';
import { activePeople, personById } from './people.ts';
import type { Standing } from './statistics/types.ts';
import type { Season } from './types.ts';

/** Whether sides of people play each other off the same start: only then does a leg set records. */
export const setsRecords = ({ format, sides }: Terms<GameFormat>): boolean =>
  !isPractice(format) && sides.length > 1 && sides.every(({ players, start }) => players.length && !start);

/** A season that is deleted and made again under its title gets the old key, but none of the old players. */
export const hasPlayersOf = (season: Season, { sides }: Terms<GameFormat>): boolean =>
  sides.every(({ players }) => players.every((id) => personById(season, id)));

/** The limit binds only the legs that make the season's own standings. */
export function dartLimitOf({ settings }: Season, terms: Terms<GameFormat>): number | null {
  const isSingles = terms.sides.length === 2 && terms.sides.every(({ players }) => players.length === 1);
  return isSingles &&
    setsRecords(terms) &&
    !terms.fixture &&
    isX01(terms.format) &&
    sameFormat(terms.format, settings.format)
    ? settings.dartLimit
    : null;
}

/** Gives the dud on the board to the player lower in the standings, or else by the toss of a coin. */
export function awardDud<Format>(
  season: Season,
  standings: readonly Standing[],
  match: Match<Format>,
): Match<Format> {
  const [left, right] = match.sides.map(({ players }) => personById(season, players[0])!.id);
  const lower = dudWinner(standings, [left, right]);
  return settleDud(match, lower ?? coinToss(match), lower === null);
}

/** Whether the season has players who are not in this contest, and so may want the board next. */
export function othersWait(season: Season, { sides }: Terms<GameFormat>): boolean {
  const playing = sides.flatMap(({ players }) => players).length;
  return playing > 1 && activePeople(season).length > playing;
}
