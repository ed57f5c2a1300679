import { didYouMean } from '../core/season/likeness/suggest.ts';
import type { Game, Season } from '../core/season/types.ts';
import { DataError } from './errors.ts';

const SHORTEST_START = 4;

/** The game with this id, or the only one whose id starts so. It may be a removed one. */
export function findGame({ games }: Season, id: string): Game {
  const exact = games.find((game) => game.id === id);
  if (exact) return exact;
  const found =
    id.length < SHORTEST_START ? [] : games.filter((game) => game.id.startsWith(id.toLowerCase()));
  if (found.length === 1) return found[0];
  if (found.length)
    throw new DataError(`${found.length} games have an id that starts ${id}. Give more of it.`);
  const suggestion = didYouMean(
    id,
    games.map((game) => game.id),
  );
  throw new DataError(`There is no game ${id}.${suggestion} "dartmgr game list" shows the ids.`);
}
