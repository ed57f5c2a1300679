// A leg as it is keyed in or imported, and back. It stands as it was played, even past the dart limit.
import { isLocalTime } from '../context.ts';
import { Refusal } from '../refusal.ts';
import {
  ROLES,
  type EditContext,
  type Game,
  type NewGame,
  type Result,
  type Role,
  type Season,
  type Side,
} from '../types.ts';
import { addGames } from './games.ts';
import { requirePerson } from './players.ts';
import { checkSide, RESULT_FIELDS } from './result-checks.ts';
import { compact, entryById } from './revise.ts';
import { requireFormat, requireLimit } from './settings.ts';

function sideOf(result: Result, role: Role): Side {
  const figures = Object.entries(RESULT_FIELDS[role]).map(([figure, field]) => [figure, result[field]]);
  return { players: result[role], ...Object.fromEntries(figures) };
}

/** Who threw first. Where both sides have visits, their numbers tell: whoever starts and wins has one more. */
function firstOf({ first, dud, winnerVisits, loserVisits }: Result): Role | undefined {
  if (!winnerVisits || !loserVisits) return first;
  const told = dud ? first : winnerVisits.length > loserVisits.length ? 'winner' : 'loser';
  const expected = winnerVisits.length - (!dud && (first ?? told) === 'winner' ? 1 : 0);
  if (loserVisits.length !== expected)
    throw new Refusal('mismatch', { field: 'loserVisitCount', value: loserVisits.length, expected });
  return told;
}

/** Checks a result, and gives the game to add, with the winner as side 0. Throws a `Refusal` for the first fault. */
export function gameFromResult(season: Season, result: Result): NewGame {
  const { id, played, limit, dud, counts, match, importKey, format = season.settings.format } = result;
  const people = [...result.winner, ...result.loser].map((player) => requirePerson(season, player));
  if (!result.winner.length || !result.loser.length || new Set(people).size < people.length)
    throw new Refusal('badSides', { field: 'loser' });
  if (played !== undefined && !isLocalTime(played))
    throw new Refusal('impossible', { field: 'played', value: played });
  requireFormat(format);
  requireLimit(limit ?? null);
  const sides = ROLES.map((role) =>
    checkSide({ role, side: sideOf(result, role), format, checkedOut: role === 'winner' && !dud }),
  );
  const starter = firstOf(result);
  const first = starter && ROLES.indexOf(starter);
  return { id, played, format, sides, winner: 0, first, limit, dud, counts, match, importKey };
}

/** The stored facts of a game, by winner and loser. `sideFigures` gives what follows from them. */
export function resultOf(game: Game): Result {
  const { id, played, format, limit, dud, counts, match, importKey, sides, winner } = game;
  const first = game.first === undefined ? undefined : ROLES[game.first ^ winner];
  const result = { id, played, format, limit, dud, counts, match, importKey, first } as Result;
  ROLES.forEach((role, index) => {
    const side: Side = sides[index ^ winner] ?? { players: [] };
    result[role] = side.players;
    for (const [figure, field] of Object.entries(RESULT_FIELDS[role])) result[field] = side[figure as never];
  });
  return compact(result);
}

/** The changes are checked as a new result is. `undefined` clears a figure. */
export function correctResult(
  season: Season,
  id: string,
  changes: Partial<Result>,
  context: EditContext,
): Season {
  const old = entryById(season.games, id);
  const game = gameFromResult(season, { ...resultOf(old), ...changes, id });
  const noFigures = Object.fromEntries(
    Object.keys(RESULT_FIELDS.winner).map((figure) => [figure, undefined]),
  );
  // Each side keeps its place, and any fields of a later version.
  const { winner } = old;
  const sides = [0, 1].map((index) => ({ ...old.sides[index], ...noFigures, ...game.sides[index ^ winner] }));
  const first = game.first === undefined ? undefined : game.first ^ winner;
  const [format, match] = [{ ...old.format, ...game.format }, game.match && { ...old.match, ...game.match }];
  return addGames(season, [{ ...game, format, sides, winner, first, match }], context);
}
