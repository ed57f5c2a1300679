import { STANDARD_FORMAT } from '../../core/darts/format.ts';
import { findPerson, nameKey } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import type { Darts501 } from './darts-501.ts';
import { isWithin, START_RANGE } from './set-up.ts';

/** Opens the season of this title, or makes it, at the start that the page or the player chose. */
export const openSeason = ({ seasons, saved }: Darts501, title: string, names: string[]): Promise<void> =>
  seasons.open(title, names, { ...STANDARD_FORMAT, start: saved.choices.start ?? STANDARD_FORMAT.start });

/** Acts on `start`, `season` and `players`. */
export async function applyAttributes(host: Darts501): Promise<void> {
  const { seasons, saved, start } = host;
  if (host.checkAttribute('start', start, [START_RANGE.join('–')], isWithin(start, START_RANGE)))
    saved.choices = { ...saved.choices, start: Number(start) };

  const title = `${host.season ?? ''}`.trim();
  const names = `${host.players ?? ''}`
    .split(',')
    .map((name) => name.trim())
    .filter(nameKey);
  const hasThemAll = (season?: Season): boolean =>
    !!season && names.every((name) => findPerson(season, name));
  if (nameKey(title)) await openSeason(host, title, names);
  else if (names.length && !hasThemAll(seasons.current)) await openSeason(host, names.join(', '), names);
}
