import { Refusal } from '../../../core/refusal.ts';

/** How one kind of value is stored and changed. A change is JSON data, as it may have to wait out a reload. */
export interface StoredKind<Value, Change> {
  /** Throws if it cannot: a `newerVersion` refusal leaves the data where it is, anything else sets it aside. */
  read(stored: unknown): Value;
  /** By default, a value is stored as it is. */
  write?(value: Value): unknown;
  /** Pure. It meets whatever is stored by then, or nothing, and gives `undefined` to delete. */
  apply(value: Value | undefined, change: Change): Value | undefined;
  /**
   * Keeps a long outage's queue short. Only for changes that do no harm if `earlier` has already been applied.
   * `undefined` keeps the two apart.
   */
  combine?(earlier: Change, later: Change): Change | undefined;
  /** Takes in a copy that has turned up: one that an older script set aside, or ours after storage was cleared. */
  join?(stored: Value, found: Value): Value;
}

export const isNewerVersion = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'newerVersion';

/** A reader of values with a `version` field, that knows a later one from damage. */
export const readVersion =
  <Value>(latest: number, parse: (stored: unknown) => Value) =>
  (stored: unknown): Value => {
    const { version } = Object(stored) as { version?: unknown };
    if (typeof version === 'number' && version > latest) throw new Refusal('newerVersion', { version });
    return parse(stored);
  };

/** A value that is only ever replaced, such as a named save. `null` deletes it. */
export const wholeValue = <Value>(read: (stored: unknown) => Value): StoredKind<Value, Value | null> => ({
  read,
  apply: (_, value) => value ?? undefined,
  combine: (_, later) => later,
});

/** A change is the fields that were set. `read({})` must give the defaults, unless these are passed. */
export const settingsKind = <Settings extends object>(
  read: (stored: unknown) => Settings,
  defaults = read({}),
): StoredKind<Settings, Partial<Settings>> => ({
  read,
  apply: (settings = defaults, change) => ({ ...settings, ...change }),
  combine: (earlier, later) => ({ ...earlier, ...later }),
});
