// The season's lists of records. A list of a later version is not in the table, and is handled as a plain one.
import type { Entry, Game, Link, Season } from './types.ts';

interface ListRules<Item = never> {
  /** The ids that a record names, by the list that holds them. */
  names?(record: Item): Record<string, string[]>;
}

const LISTS: Record<string, ListRules> = {
  players: {},
  links: { names: ({ players }: Link) => ({ players }) },
  games: { names: ({ sides }: Game) => ({ players: sides.flatMap((side) => side.players) }) },
};

export const rulesOf = (list: string): ListRules<Entry> => (Object.hasOwn(LISTS, list) ? LISTS[list] : {});

export const isEntryList = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((item) => typeof item?.id === 'string' && Number.isInteger(item.seq));

/** Every list of records that the season has, by name: those of the table in its order, then any others. */
export function listsOf(season: Season): Map<string, Entry[]> {
  const fields = new Map<string, unknown>(Object.entries(season));
  const lists = new Map<string, Entry[]>();
  for (const name of Object.keys(LISTS)) if (fields.has(name)) lists.set(name, fields.get(name) as Entry[]);
  for (const [name, value] of fields) if (!lists.has(name) && isEntryList(value)) lists.set(name, value);
  return lists;
}
