import { didYouMean } from '../core/season/likeness/suggest.ts';
import { legById, legRecords } from '../core/season/live-games.ts';
import type { LegRecord, Season } from '../core/season/types.ts';
import { DataError } from './errors.ts';

const SHORTEST_START = 4;

/** The game with this id, or the only one whose id starts so. It may be a removed one. */
export function findGame(season: Season, id: string): LegRecord {
  const exact = legById(season, id);
  if (exact) return exact;
  const ids = [...new Set(legRecords(season).map((leg) => leg.id))];
  const found = id.length < SHORTEST_START ? [] : ids.filter((known) => known.startsWith(id.toLowerCase()));
  if (found.length === 1) return legById(season, found[0])!;
  if (found.length)
    throw new DataError(`${found.length} games have an id that starts ${id}. Give more of it.`);
  const suggestion = didYouMean(id, ids);
  throw new DataError(`There is no game ${id}.${suggestion} "dartmgr game list" shows the ids.`);
}
