// A season that is made while storage cannot be read may turn out to be one that is stored already, under any key.
// It is kept as a stand-in, whose key says how it came about, and moves once storage answers.
import { shareOrigin } from '../../../core/season/merge/merge.ts';
import { activePeople, findPerson, isSameName } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { SEASONS } from './stored.ts';

/** How a season was asked for: by its title, by its players alone, or as a file. */
export type Request = 'title' | 'players' | 'file';

/** Keys made from titles are in capitals, so none starts like this. */
const STAND_IN = `${SEASONS}stand-in/`;

export const standInKey = (request: Request, season: Season): string =>
  `${STAND_IN}${request}/${season.origins[0]}`;

/** What a stand-in's key says. Its origin lives on in the season that takes it in, which is how its key still finds that. */
export function readStandInKey(key: string): { request: Request; origin: string } | undefined {
  if (!key.startsWith(STAND_IN)) return undefined;
  const [request, ...origin] = key.slice(STAND_IN.length).split('/');
  return { request: request as Request, origin: origin.join('/') };
}

export const hasPlayers = (season: Season, names: readonly string[]): boolean =>
  names.every((name) => findPerson(season, name));

/** The key of the season that would have been opened in a stand-in's place. `chosen` is the one that was in use. */
export function keyStoodInFor(
  standIn: Season,
  request: Request,
  stored: ReadonlyMap<string, Season>,
  chosen: string | undefined,
): string | undefined {
  const candidates = [...stored].sort(([a], [b]) => Number(b === chosen) - Number(a === chosen));
  const keyWhere = (test: (season: Season) => boolean, among = candidates): string | undefined =>
    among.find(([, season]) => test(season))?.[0];
  const names = activePeople(standIn).map(({ name }) => name);

  const copy = keyWhere((season) => shareOrigin(season, standIn));
  // Last year's file may well have this year's title.
  if (copy || request === 'file') return copy;
  const inUse =
    request === 'players' && keyWhere((season) => hasPlayers(season, names), candidates.slice(0, 1));
  return inUse || keyWhere((season) => isSameName(season.settings.title, standIn.settings.title));
}
