// The orders that every copy of a season agrees on.
import type { Entry, LocalTime, Revised } from './types.ts';

export const compareText = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0);

type Placed = Entry & { played?: LocalTime };

/** Games by when they were played; then anything by its order of entry. */
export const compareEntries = (a: Placed, b: Placed): number =>
  compareText(a.played, b.played) || a.seq - b.seq || compareText(a.id, b.id);

/** An edit follows all that it descends from. Of two rivals the more edited is later, then the more recently. */
export const compareHistories = ({ history: a = [] }: Revised, { history: b = [] }: Revised): number =>
  a.length - b.length || compareText(a.at(-1), b.at(-1));
