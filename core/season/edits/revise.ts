// How every edit is written down.
import { newId } from '../context.ts';
import { compareEntries } from '../order.ts';
import { Refusal } from '../refusal.ts';
import type { EditContext, Entry, Revised } from '../types.ts';

/** Drops the fields that are `undefined`, so that a value equals what a file gives back. */
export function compact<Value extends object>(value: Value): Value {
  const kept = {} as Value;
  for (const key in value) if (value[key] !== undefined) kept[key] = value[key];
  return kept;
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => sameJson(x, b[i]))
    );
  let fields = 0;
  for (const key in a) {
    if (!sameJson(a[key as never], b[key as never])) return false;
    fields++;
  }
  return fields === Object.keys(b).length;
}

const BOOKKEEPING = { id: 0, seq: 0, history: 0 };

/** Whether two records say the same, however they came to. */
export const sameContent = (a: Revised, b: Revised): boolean =>
  a === b || sameJson({ ...a, ...BOOKKEEPING }, { ...b, ...BOOKKEEPING });

/**
 * Each edit has a stamp of its own, not its machine's or its file's: a file can be copied, and both copies edited
 * on one machine in one minute.
 */
export const newStamp = ({ now, random }: EditContext): string => `${now} ${newId(random)}`;

/** The history after one more edit. */
export const extendHistory = ({ history = [] }: Revised, context: EditContext): string[] => [
  ...history,
  newStamp(context),
];

/** The record's next revision, or the record itself if nothing changes. `undefined` clears a field. */
export function revise<Item extends Revised>(
  record: Item,
  changes: Partial<Item>,
  context: EditContext,
): Item {
  const changed = compact({ ...record, ...changes });
  return sameJson(record, changed) ? record : { ...changed, history: extendHistory(record, context) };
}

export const nextSeq = (entries: readonly Entry[]): number =>
  entries.reduce((last, entry) => Math.max(last, entry.seq), 0) + 1;

/** Puts entries in, each in place of any with its id. */
export function withEntries<Item extends Entry>(entries: readonly Item[], changed: readonly Item[]): Item[] {
  const byId = new Map(changed.map((entry) => [entry.id, entry]));
  return [...entries.filter((entry) => !byId.has(entry.id)), ...byId.values()].sort(compareEntries);
}

export function entryById<Item extends Entry>(entries: readonly Item[], id: string): Item {
  const found = entries.find((entry) => entry.id === id);
  if (!found) throw new Refusal('notFound', { id });
  return found;
}
