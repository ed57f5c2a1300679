import { STANDARD_FORMAT } from '../../core/darts/x01/format.ts';
import { findPerson, nameKey } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { isWithin } from '../season/forms/ask-number.ts';
import type { Darts501 } from './darts-501.ts';
import { START_RANGE } from './dialogs/set-up.ts';

/** The start that the player chose, or else the page. Without one, a season's own is played. */
export const chosenStart = ({ saved, start }: Darts501): number | undefined =>
  saved.choices.start ?? (isWithin(start, START_RANGE) ? Number(start) : undefined);

/** Opens the season of this title, or makes it. */
export const openSeason = (host: Darts501, title: string, names: string[]): Promise<void> =>
  host.seasons.open(title, names, { ...STANDARD_FORMAT, start: chosenStart(host) ?? STANDARD_FORMAT.start });

/** Checks `start`, and acts on `season` and `players`. */
export async function applyAttributes(host: Darts501): Promise<void> {
  const { seasons, start } = host;
  host.checkAttribute('start', start, [START_RANGE.join('–')], isWithin(start, START_RANGE));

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
