// The one table of the season's lists. Reading, merging, undo and the report of a change all go by it, so a new
// kind of record is one more entry. A list of a later version has none, and is handled as a plain one.
import type * as v from 'valibot';
import { cupSchema, tieSchema } from '../league/cups/records.ts';
import { columnChoiceSchema } from '../import/columns/record.ts';
import * as league from '../league/records.ts';
import {
  gameSchema,
  legSchema,
  linkSchema,
  plainRecordSchema,
  playerSchema,
  type IdIn,
} from './file/records.ts';
import type { Entry, Season } from './types.ts';

export interface ListRules {
  /** What one record is called, in English. */
  noun: string;
  schema(idIn: IdIn): v.GenericSchema;
  /** Every file has the lists of format 1.0. Any later one may be missing. */
  isRequired?: boolean;
  /** Its records may come from the rows of a table, and are then known again by their `importKey`. */
  isImported?: boolean;
}

/** A record names only records of the lists above its own. */
export const LISTS: ReadonlyMap<string, ListRules> = new Map([
  ['players', { noun: 'player', schema: playerSchema, isRequired: true }],
  ['links', { noun: 'link', schema: linkSchema, isRequired: true }],
  ['games', { noun: 'game', schema: gameSchema, isRequired: true, isImported: true }],
  ['legs', { noun: 'leg', schema: legSchema, isImported: true }],
  ['cards', { noun: 'card', schema: league.cardSchema }],
  ['leagueRules', { noun: 'set of rules', schema: league.rulesSchema }],
  ['venues', { noun: 'venue', schema: league.venueSchema }],
  ['divisions', { noun: 'division', schema: league.divisionSchema }],
  ['teams', { noun: 'team', schema: league.teamSchema }],
  ['memberships', { noun: 'transfer', schema: league.membershipSchema }],
  ['fixtures', { noun: 'fixture', schema: league.fixtureSchema }],
  ['scores', { noun: 'score', schema: league.scoreSchema }],
  ['cardLines', { noun: 'card line', schema: league.cardLineSchema }],
  ['feats', { noun: 'feat', schema: league.featSchema }],
  ['rulings', { noun: 'ruling', schema: league.rulingSchema }],
  ['cups', { noun: 'cup', schema: cupSchema }],
  ['ties', { noun: 'cup result', schema: tieSchema }],
  ['columnChoices', { noun: 'choice of columns', schema: columnChoiceSchema }],
]);

export const rulesOf = (list: string): ListRules =>
  LISTS.get(list) ?? { noun: `"${list}" record`, schema: plainRecordSchema };

export const isEntryList = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((item) => typeof item?.id === 'string' && Number.isInteger(item.seq));

/** Every list of records that the season has, by name: those of the table in its order, then any others. */
export function listsOf(season: Season): Map<string, Entry[]> {
  const fields = new Map<string, unknown>(Object.entries(season));
  const lists = new Map<string, Entry[]>();
  for (const name of LISTS.keys()) if (fields.has(name)) lists.set(name, fields.get(name) as Entry[]);
  for (const [name, value] of fields) if (!lists.has(name) && isEntryList(value)) lists.set(name, value);
  return lists;
}
