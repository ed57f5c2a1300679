// How a match's legs reach the season. A game is only ever added or removed, never rewritten, so bringing a season
// up to date is safe at any time and from any tab, and undoes no correction or deletion.
import type { GameKind } from '../darts/game-kind.ts';
import { currentLeg, currentScore, scoreOf, settledLegs, type Match, type MatchLeg } from '../darts/match.ts';
import { seededRandom, type Random } from '../random.ts';
import { newId } from './context.ts';
import { addGames, removeGames } from './edits/games.ts';
import { liveGames } from './live-games.ts';
import type { EditContext, Game, NewGame, Season } from './types.ts';

type Format = Game['format'];

const HALF_ID = 6;

const isSameLeg = (id: string, other: string): boolean => id.endsWith(other.slice(HALF_ID));

const gameById = ({ games }: Season, id?: string): Game | undefined =>
  games.findLast((game) => game.id === id);

/**
 * Gives the leg on the board its id. The second half is drawn at the first throw, and the first follows from how
 * it ended: so tabs that finish one leg alike record one game, and a leg finished again is a new one.
 */
export function withLegId<Score>(
  kind: GameKind<Format, Score>,
  match: Match<Format>,
  random: Random,
): Match<Format> {
  const leg = currentLeg(match);
  const { seed, legs, withdrawn = [] } = match;
  let { id = newId(random) } = leg;
  if (leg.winner !== undefined) {
    const { darts, points } = currentScore(kind, match);
    const ending = seededRandom(seed, legs.length, withdrawn.length, leg.winner, ...darts, ...points);
    id = newId(ending).slice(HALF_ID) + id.slice(HALF_ID);
  }
  return { ...match, legs: legs.with(-1, { ...leg, id }) };
}

/** A settled leg, as the season stores it. One that was reopened keeps its date. */
function gameOf<Score>(
  kind: GameKind<Format, Score>,
  season: Season,
  match: Match<Format>,
  leg: MatchLeg,
): NewGame {
  const scored = scoreOf(kind, match, leg);
  const { id, first, winner, dartLimit, visits } = leg;
  const earlierId = match.withdrawn?.find((other) => isSameLeg(id!, other));
  return {
    id,
    played: gameById(season, earlierId)?.played,
    format: match.format,
    sides: match.sides.map(({ players, start }, side) => ({
      players,
      start,
      visits: visits.filter((_, index) => scored.visits[index].side === side),
      darts: side === winner ? scored.darts[side] : undefined,
    })),
    winner: winner!,
    first,
    limit: dartLimit,
    dud: scored.dud,
    match: match.target && { id: match.id, ...match.target },
  };
}

/**
 * Adds the match's settled legs and removes its reopened ones. Gives the very same season if it lacks nothing: a
 * leg since deleted leaves its marker, so it is not missing.
 */
export function recordMatch<Score>(
  kind: GameKind<Format, Score>,
  season: Season,
  match: Match<Format>,
  context: EditContext,
): Season {
  const stale = match.withdrawn?.filter((id) => liveGames(season).includes(gameById(season, id)!));
  const missing = settledLegs(match).flatMap((leg) =>
    gameById(season, leg.id) ? [] : gameOf(kind, season, match, leg),
  );
  const current = stale?.length ? removeGames(season, stale, context) : season;
  return missing.length ? addGames(current, missing, context) : current;
}

/** Whether another tab gave this leg a different ending. Only the players know which stands, so both are kept. */
export const isRecordedTwice = (season: Season, legId: string): boolean =>
  liveGames(season).filter((game) => isSameLeg(game.id, legId)).length > 1;
