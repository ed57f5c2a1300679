// How a match's legs reach the season. A game is only ever added or removed, never rewritten, so bringing a season
// up to date is safe at any time and from any tab, and undoes no correction or deletion.
import type { GameFormat } from '../darts/game-format.ts';
import type { GameKind } from '../darts/game-kind.ts';
import { currentLeg, currentScore, scoreOf, settledLegs, type Match, type MatchLeg } from '../darts/match.ts';
import { seededRandom, type Random } from '../random.ts';
import { newId } from './context.ts';
import { addLegs, removeLegs } from './edits/games.ts';
import { allLegs, legById } from './live-games.ts';
import type { EditContext, NewLeg, Season } from './types.ts';

const HALF_ID = 6;

const isSameLeg = (id: string, other: string): boolean => id.endsWith(other.slice(HALF_ID));

/**
 * Gives the leg on the board its id. The second half is drawn at the first throw, and the first follows from how
 * it ended: so tabs that finish one leg alike record one game, and a leg finished again is a new one.
 */
export function withLegId<Format extends GameFormat, Score>(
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

/** The legs of a fixture or a cup are named by their place in it, so that two who score one match record it once. */
function placeOf({ id, target, fixture, tie, legs }: Match<unknown>, leg: MatchLeg): Partial<NewLeg> {
  const sharedId = fixture ? `${fixture.id}/${fixture.line}` : tie;
  if (!sharedId) return { match: target && { id, ...target } };
  return {
    match: {
      id: sharedId,
      ...target,
      fixture: fixture?.id,
      line: fixture?.line,
      home: fixture?.home || undefined,
    },
    importKey: `${sharedId}/${legs.indexOf(leg) + 1}`,
    supersedes: true,
  };
}

/** A settled leg, as the season stores it. One that was reopened keeps its date. */
function recordOf<Format extends GameFormat, Score>(
  kind: GameKind<Format, Score>,
  season: Season,
  match: Match<Format>,
  leg: MatchLeg,
): NewLeg {
  const scored = scoreOf(kind, match, leg);
  const { id, first, winner, dartLimit, visits } = leg;
  const last = scored.dud ? winner : scored.visits.at(-1)!.side;
  const earlierId = match.withdrawn?.find((other) => isSameLeg(id!, other));
  return {
    id,
    played: legById(season, earlierId)?.played,
    format: match.format,
    sides: match.sides.map(({ players, start }, side) => ({
      players,
      start,
      visits: visits.filter((_, index) => scored.visits[index].side === side),
      darts: side === winner || side === last ? scored.darts[side] : undefined,
    })),
    winner: winner!,
    first,
    limit: dartLimit,
    dud: scored.dud,
    ...placeOf(match, leg),
  };
}

/**
 * Adds the match's settled legs and removes its reopened ones. Gives the very same season if it lacks nothing: a
 * leg since deleted leaves its marker, so it is not missing.
 */
export function recordMatch<Format extends GameFormat, Score>(
  kind: GameKind<Format, Score>,
  season: Season,
  match: Match<Format>,
  context: EditContext,
): Season {
  const stale = match.withdrawn?.filter((id) => allLegs(season).includes(legById(season, id)!));
  const missing = settledLegs(match).flatMap((leg) =>
    legById(season, leg.id) ? [] : recordOf(kind, season, match, leg),
  );
  const current = stale?.length ? removeLegs(season, stale, context) : season;
  return missing.length ? addLegs(current, missing, context) : current;
}

/** Whether another tab gave this leg a different ending. Only the players know which stands, so both are kept. */
export const isRecordedTwice = (season: Season, legId: string): boolean =>
  allLegs(season).filter((game) => isSameLeg(game.id, legId)).length > 1;
