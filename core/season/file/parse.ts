// The one way in for a season file. Fields that it does not know pass through untouched.
import * as v from 'valibot';
import { LISTS, listsOf } from '../lists.ts';
import { compareEntries } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { Entry, Season } from '../types.ts';
import { parseJson, refuseIfTooDeep, requireShape } from './json.ts';
import { settingsSchema, text, type IdIn } from './records.ts';

export const FILE_TYPE = 'taproom-season';
export const FORMAT_VERSION = '1.0';

const anySeason = v.object({ type: v.literal(FILE_TYPE) });
const header = v.object({
  version: v.pipe(v.string(), v.regex(/^1\.\d+$/)),
  origins: v.pipe(v.array(text), v.minLength(1)),
  settings: settingsSchema,
});

function idsOf(list: string, entries: readonly Entry[]): Set<unknown> {
  const ids = new Set<unknown>();
  const repeated = entries.findIndex(({ id }) => ids.size === ids.add(id).size);
  if (repeated >= 0) throw new Refusal('damaged', { path: `${list}[${repeated}].id` });
  return ids;
}

function checkLists(season: Season): void {
  const lists = listsOf(season);
  const ids = new Map<string, Set<unknown>>();
  const idIn: IdIn = (list) => {
    const known = ids.get(list);
    return v.custom((id) => !!known?.has(id));
  };
  for (const [name, { schema, isRequired }] of LISTS) {
    const entries = lists.get(name);
    if (entries === undefined && !isRequired) continue;
    if (!Array.isArray(entries)) throw new Refusal('damaged', { path: name });
    // One at a time: the schema makes a copy of what it checks, and 100,000 of those are slow to keep.
    const record = schema(idIn);
    entries.forEach((entry, index) => {
      if (!v.is(record, entry)) requireShape(record, entry, `${name}[${index}]`);
    });
    ids.set(name, idsOf(name, entries));
    entries.sort(compareEntries);
  }
}

/** Checks parsed JSON, and puts its lists in order. Throws a `Refusal` that names the first fault. */
export function seasonFromJson(data: unknown): Season {
  if (!v.is(anySeason, data)) throw new Refusal('notASeason');
  refuseIfTooDeep(data);
  const season = data as Season;
  const version = typeof season.version === 'object' ? '' : String(season.version).slice(0, 20);
  if (parseInt(version) > parseInt(FORMAT_VERSION)) throw new Refusal('newerVersion', { version });
  requireShape(header, data);
  checkLists(season);
  return season;
}

/** Reads a season file. Throws a `Refusal` that names the cause. */
export const parseSeason = (fileText: string): Season => seasonFromJson(parseJson(fileText));
