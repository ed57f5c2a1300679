// The names of a site's files. They come from ids, so a rename breaks no link that has been shared.
import { fingerprint } from '../../import/results/fingerprint.ts';
import type { Link } from '../content/publication.ts';

const LONGEST_READABLE = 48;

/** An id that has lost anything on the way to a name is followed by its fingerprint, so no two ids share one. */
function stemOf(id: string): string {
  const words =
    id
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const readable = words.join('-').slice(0, LONGEST_READABLE);
  return readable.replaceAll('-', ' ') === id ? readable : `${readable}_${fingerprint(id).slice(0, 10)}`;
}

export const pageName = ({ to, id }: Link): string => `${to}-${stemOf(id)}.html`;

export const calendarName = (teamId: string): string => `team-${stemOf(teamId)}.ics`;
