// How a match's legs reach the season. A game is only ever added or removed, never rewritten, so bringing a season
// up to date is safe at any time and from any tab, and undoes no correction or deletion.
import { currentLeg, scoreOf, seat, type Match, type MatchLeg } from '../../core/darts/match.ts';
import { seededRandom } from '../../core/random.ts';
import { newId } from '../../core/season/context.ts';
import { addGames, removeGames } from '../../core/season/edits/games.ts';
import { liveGames } from '../../core/season/live-games.ts';
import type { EditContext, Game, NewGame, Season } from '../../core/season/types.ts';

const HALF_ID = 6;

const isSameLeg = (id: string, other: string): boolean => id.endsWith(other.slice(HALF_ID));

const gameById = ({ games }: Season, id?: string): Game | undefined =>
  games.findLast((game) => game.id === id);

export const settledLegs = (match: Match): MatchLeg[] => match.legs.filter((leg) => leg.winner !== undefined);

/**
 * Gives the leg on the board its id. The second half is drawn at the first throw, and the first follows from how
 * it ended: so tabs that finish one leg alike record one game, and a leg finished again is a new one.
 */
export function identify(match: Match): Match {
  const leg = currentLeg(match);
  const { seed, legs, withdrawn = [] } = match;
  const { darts, remaining } = scoreOf(match);
  let { id = newId(Math.random) } = leg;
  if (leg.winner !== undefined) {
    const ending = seededRandom(seed, legs.length, withdrawn.length, leg.winner, ...darts, ...remaining);
    id = newId(ending).slice(HALF_ID) + id.slice(HALF_ID);
  }
  return { ...match, legs: legs.with(-1, { ...leg, id }) };
}

/** A settled leg, as the season stores it. One that was reopened keeps its date. */
function gameOf(season: Season, match: Match, leg: MatchLeg): NewGame {
  const { darts, dud } = scoreOf(match, leg);
  const { id, first, winner, dartLimit, visits } = leg;
  const earlierId = match.withdrawn?.find((other) => isSameLeg(id!, other));
  return {
    id,
    played: gameById(season, earlierId)?.played,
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

/** Gives the very same season if it lacks nothing. A leg since deleted leaves its marker, so it is not missing. */
export function catchUp(season: Season, match: Match, context: EditContext): Season {
  const stale = match.withdrawn?.filter((id) => liveGames(season).includes(gameById(season, id)!));
  const missing = settledLegs(match).flatMap((leg) =>
    gameById(season, leg.id) ? [] : gameOf(season, match, leg),
  );
  if (stale?.length) season = removeGames(season, stale, context);
  return missing.length ? addGames(season, missing, context) : season;
}

/** Whether another tab gave this leg a different ending. Only the players know which stands, so both are kept. */
export const hasRival = (season: Season, { id }: MatchLeg): boolean =>
  liveGames(season).filter((game) => isSameLeg(game.id, id!)).length > 1;
