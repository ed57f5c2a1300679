// Merging is a union that keeps, of each record, the greatest revision in one total order. Taking a maximum is
// commutative, associative and idempotent, so the winner is never altered: all else is derived afterwards.
import { newStamp, sameContent, sameJson } from '../edits/revise.ts';
import { listsOf } from '../lists.ts';
import { compareEntries, compareHistories, compareText } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { EditContext, Entry, Revised, Season, Settings } from '../types.ts';
import { reportMerge, type Conflict, type ListMerge, type MergeReport, type Rivals } from './report.ts';

export type { Conflict, MergeReport };

const withSortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
    : value;

/** The last resort, for edits by hand and unknown fields. The longer wins, as it holds more. */
function compareContent(a: unknown, b: unknown): number {
  const [first, second] = [a, b].map((value) => JSON.stringify(value, withSortedKeys) ?? '');
  return first.length - second.length || compareText(first, second);
}

const descendsFrom = ({ history: later = [] }: Revised, { history: earlier = [] }: Revised): boolean =>
  later.length > earlier.length && earlier.every((stamp, index) => stamp === later[index]);

function mergeRecord<Item extends Revised>(ours: Item, theirs: Item, conflicts: Rivals<Item>[]): Item {
  if (sameJson(ours, theirs)) return ours;
  const oursWins = (compareHistories(ours, theirs) || compareContent(ours, theirs)) > 0;
  const [kept, lost] = oursWins ? [ours, theirs] : [theirs, ours];
  if (!sameContent(kept, lost) && !descendsFrom(kept, lost)) conflicts.push({ kept, lost });
  return kept;
}

function mergeList(ours: Entry[] = [], theirs: Entry[] = []): ListMerge {
  const taken: ListMerge['taken'] = [];
  const conflicts: ListMerge['conflicts'] = [];
  const choose = (own: Entry | undefined, other: Entry): Entry => {
    const kept = own ? mergeRecord(own, other, conflicts) : other;
    if (kept !== own) taken.push([other, own]);
    return kept;
  };
  // Copies share their past, so most records pair off in order, with no look-up.
  const paired: Entry[] = [];
  let shared = 0;
  for (; shared < ours.length && ours[shared].id === theirs[shared]?.id; shared++)
    paired.push(choose(ours[shared], theirs[shared]));
  const rest = new Map<string, Entry>();
  for (const entry of ours.slice(shared)) rest.set(entry.id, entry);
  for (const entry of theirs.slice(shared)) rest.set(entry.id, choose(rest.get(entry.id), entry));
  return { ours, theirs, merged: paired.concat([...rest.values()]).sort(compareEntries), taken, conflicts };
}

/** A field of a later minor version that is no list of records goes whole. */
function mergeWhole(ours: unknown, theirs: unknown): unknown {
  if (ours === undefined || theirs === undefined) return ours === undefined ? theirs : ours;
  return compareContent(ours, theirs) > 0 ? ours : theirs;
}

const minorOf = ({ version }: Season): number => Number(version.split('.')[1]);

export const shareOrigin = (a: Season, b: Season): boolean => a.origins.some((id) => b.origins.includes(id));

const allOrigins = (a: Season, b: Season): string[] => [...new Set([...a.origins, ...b.origins])].sort();

/** Lets another season merge into this one. Our settings stand, as a revision that follows both. */
export function joinOrigins(ours: Season, theirs: Season, stamp: string): Season {
  if (shareOrigin(ours, theirs)) return ours;
  const history = [...[theirs, ours].flatMap(({ settings }) => settings.history ?? []), stamp];
  return { ...ours, origins: allOrigins(ours, theirs), settings: { ...ours.settings, history } };
}

/** Records the user's word that another season is to merge into this one. */
export const adoptOrigin = (ours: Season, theirs: Season, context: EditContext): Season =>
  shareOrigin(ours, theirs) ? ours : joinOrigins(ours, theirs, newStamp(context));

/** Any order and any number of merges give the same season. Throws a `Refusal` unless the two share an origin. */
export function mergeSeasons(ours: Season, theirs: Season): { season: Season; report: MergeReport } {
  if (!shareOrigin(ours, theirs)) throw new Refusal('otherOrigin', { title: theirs.settings.title });
  const [ourLists, theirLists] = [ours, theirs].map(listsOf);
  const [ourFields, theirFields] = [ours, theirs].map((season) => new Map(Object.entries(season)));
  const merges = new Map<string, ListMerge>();
  const fields = Object.keys({ ...ours, ...theirs }).map((name) => {
    if (!ourLists.has(name) && !theirLists.has(name))
      return [name, mergeWhole(ourFields.get(name), theirFields.get(name))];
    merges.set(name, mergeList(ourLists.get(name), theirLists.get(name)));
    return [name, merges.get(name)!.merged];
  });
  const conflicts: Rivals<Settings>[] = [];
  const season = {
    ...Object.fromEntries(fields),
    version: (minorOf(theirs) > minorOf(ours) ? theirs : ours).version,
    origins: allOrigins(ours, theirs),
    settings: mergeRecord(ours.settings, theirs.settings, conflicts),
  };
  return { season, report: reportMerge(merges, conflicts) };
}
