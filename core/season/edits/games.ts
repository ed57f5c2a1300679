// Edits of games. A leg from the scorer is added as it is; one from elsewhere goes through `gameFromResult` first.
import { newId } from '../context.ts';
import { faultIn } from '../file/json.ts';
import { anyId, gameSchema } from '../file/records.ts';
import { LONGEST_ID, refuseIfTooLong } from '../limits.ts';
import { byImportKey } from '../live-games.ts';
import { Refusal } from '../refusal.ts';
import type { Counts, EditContext, Game, NewGame, Season } from '../types.ts';
import { requirePerson } from './players.ts';
import { compact, entryById, nextSeq, revise, withEntries } from './revise.ts';

function countsOf({ sides }: NewGame, start: number): Counts {
  if (sides.length < 2 || sides.some((side) => !side.players.length)) return 'nothing';
  return sides.some((side) => (side.start ?? start) !== start) ? 'wins' : 'all';
}

/**
 * Adds games in the order given. One whose id or import key is already there becomes the next revision of that
 * record, and brings it back if it was removed: so recording a leg twice is harmless.
 */
export function addGames(season: Season, newGames: readonly NewGame[], context: EditContext): Season {
  const { games, settings } = season;
  const ids = new Set(newGames.map((game) => game.id));
  const byId = new Map(games.filter((game) => ids.has(game.id)).map((game) => [game.id, game]));
  const byKey = byImportKey(newGames.some((game) => game.importKey) ? games : []);
  const schema = gameSchema(anyId);
  let seq = nextSeq(games);
  const records = newGames.map((game): Game => {
    for (const side of game.sides) for (const id of side.players) requirePerson(season, id);
    const earlier = byId.get(game.id!) ?? byKey.get(game.importKey!);
    const { format = settings.format, limit = settings.dartLimit } = game;
    const record: Game = {
      id: earlier?.id ?? game.id ?? newId(context.random),
      seq: earlier?.seq ?? seq++,
      played: game.played ?? earlier?.played ?? context.now,
      format,
      sides: game.sides.map(compact),
      winner: game.winner,
      first: game.first,
      limit,
      dud: game.dud || undefined,
      counts: game.counts ?? countsOf(game, format.start),
      match: game.match && compact(game.match),
      importKey: game.importKey ?? earlier?.importKey,
      removed: undefined,
    };
    // What is written must open again, whoever made the game.
    const fault = faultIn(schema, record);
    if (fault) throw new Refusal('impossible', { field: fault, value: 'as given' });
    if (!earlier) refuseIfTooLong(record.id, LONGEST_ID);
    if (record.match && record.match.id !== earlier?.match?.id) refuseIfTooLong(record.match.id, LONGEST_ID);
    return earlier ? revise(earlier, record, context) : compact(record);
  });
  return { ...season, games: withEntries(games, records) };
}

function markGames(
  season: Season,
  ids: readonly string[],
  removed: true | undefined,
  context: EditContext,
): Season {
  const marked = ids.map((id) => revise(entryById(season.games, id), { removed }, context));
  return { ...season, games: withEntries(season.games, marked) };
}

export const removeGames = (season: Season, ids: readonly string[], context: EditContext): Season =>
  markGames(season, ids, true, context);

export const restoreGames = (season: Season, ids: readonly string[], context: EditContext): Season =>
  markGames(season, ids, undefined, context);
