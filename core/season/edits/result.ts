// A leg as it is keyed in or imported, and back. It stands as it was played, even past the dart limit.
import { gameNameOf } from '../../darts/game-format.ts';
import { isLocalTime } from '../context.ts';
import { Refusal } from '../refusal.ts';
import {
  ROLES,
  type EditContext,
  type Game,
  type NewGame,
  type NewLeg,
  type Result,
  type Role,
  type Season,
  type Side,
} from '../types.ts';
import { addLegs, requireLeg } from './games.ts';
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

const NO_FIGURES = Object.fromEntries(
  [...Object.keys(RESULT_FIELDS.winner), 'marks'].map((figure) => [figure, undefined]),
);

/** It keeps any fields of a later version, and whichever of each player's own figures are not given anew. */
function correctedSide(old: Side | undefined, side: Side): Side {
  const byPlayer = side.byPlayer?.map((share) =>
    compact({ ...old?.byPlayer?.find(({ player }) => player === share.player), ...share }),
  );
  return { ...old, ...NO_FIGURES, ...side, byPlayer: byPlayer ?? old?.byPlayer };
}

/** Puts a checked leg of two sides, whose winner is side 0, in place of a stored one. */
export function correctLeg(season: Season, id: string, leg: NewLeg, context: EditContext): Season {
  const old = requireLeg(season, id);
  // Each side keeps its place, even if the win changes hands: in a fixture, the place tells the team.
  const hadWinner = (side?: Side): boolean =>
    !!side?.players.some((player) => leg.sides[0].players.includes(player));
  const changesHands = !hadWinner(old.sides[old.winner]) && hadWinner(old.sides[1 - old.winner]);
  const winner = changesHands ? 1 - old.winner : old.winner;
  const sides = [0, 1].map((index) => correctedSide(old.sides[index], leg.sides[index ^ winner]));
  const first = leg.first === undefined ? undefined : leg.first ^ winner;
  const { format: given = season.settings.format } = leg;
  const format = gameNameOf(given) === gameNameOf(old.format) ? { ...old.format, ...given } : given;
  const match = leg.match && { ...old.match, ...leg.match };
  return addLegs(season, [{ ...leg, id, format, sides, winner, first, match }], context);
}

/** The changes are checked as a new result is. `undefined` clears a figure. */
export function correctResult(
  season: Season,
  id: string,
  changes: Partial<Result>,
  context: EditContext,
): Season {
  const before = entryById(season.games, id);
  const leg = gameFromResult(season, { ...resultOf(before), ...changes });
  // A result has no place for written 180s, which stay with whoever threw them.
  const sides = leg.sides.map((side) => {
    const { maximums } = before.sides.find(({ players }) => players.join() === side.players.join()) ?? {};
    return maximums === undefined ? side : { ...side, maximums };
  });
  return correctLeg(season, id, { ...leg, sides }, context);
}
