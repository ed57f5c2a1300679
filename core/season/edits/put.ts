// Writing to the lists of format 1.1, whose ids are derived: two devices that note one fact make one record.
import type { EditContext, Entry, Season } from '../types.ts';
import { compact, newStamp, nextSeq, revise, withEntries } from './revise.ts';

/** A file says so once it has a list that 1.0 lacks. */
export const LEAGUE_VERSION = '1.1';

export type ListName = {
  [Name in keyof Season]-?: Required<Season>[Name] extends Entry[] ? Name : never;
}[keyof Season];
export type RecordOf<Name extends ListName> = Required<Season>[Name][number];
/** A record without its bookkeeping. */
export type Draft<Item> = Item extends unknown ? Omit<Item, 'seq' | 'history'> : never;

/** Puts whole records into a list of format 1.1, each in place of any with its id. */
export function withRecords<Name extends ListName>(
  season: Season,
  list: Name,
  records: readonly RecordOf<Name>[],
): Season {
  if (!records.length) return season;
  const version = season.version === '1.0' ? LEAGUE_VERSION : season.version;
  return { ...season, version, [list]: withEntries<Entry>(season[list] ?? [], records) };
}

/**
 * Adds each record, or revises and brings back the one with its id, whose other fields stay. A `stamped` record
 * starts with a stamp of its own, so that another device's version, even a corrected one, is reported as its rival.
 */
export function putRecords<Name extends ListName>(
  season: Season,
  list: Name,
  drafts: readonly Draft<RecordOf<Name>>[],
  context: EditContext,
  { stamped = false } = {},
): Season {
  const entries: Entry[] = season[list] ?? [];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const changed = new Map<string, Entry>();
  let seq = nextSeq(entries);
  for (const { id, ...fields } of drafts as readonly Draft<Entry>[]) {
    const known = byId.get(id);
    const record = known
      ? revise(known, { removed: undefined, ...fields }, context)
      : compact({ id, seq: seq++, ...fields, history: stamped ? [newStamp(context)] : undefined });
    if (record !== known) changed.set(id, record);
  }
  return withRecords(season, list, [...changed.values()] as RecordOf<Name>[]);
}

export function removeRecords(
  season: Season,
  list: ListName,
  ids: readonly string[],
  context: EditContext,
): Season {
  const doomed = new Set(ids);
  const entries: Entry[] = season[list] ?? [];
  const removed = entries
    .filter((entry) => doomed.has(entry.id) && !entry.removed)
    .map((entry) => revise(entry, { removed: true }, context));
  return withRecords(season, list, removed as RecordOf<ListName>[]);
}

export const live = <Item extends Entry>(entries: readonly Item[] = []): Item[] =>
  entries.filter((entry) => !entry.removed);
