import { Listeners } from '../listeners.ts';
import { isNewerVersion, type StoredKind } from './kinds.ts';
import type { Waiting } from './outbox.ts';

/** What was found under a key. */
export type Reading<Value> =
  | { status: 'read'; stored: unknown; value: Value }
  | { status: 'empty' | 'newer' | 'damaged'; stored: unknown; value?: undefined };

/** What a change made of a value. One that failed left it as it was. */
interface Step<Value> {
  from: Value | undefined;
  to: Value | undefined;
  error?: unknown;
}

const isSameData = (a: unknown, b: unknown): boolean =>
  typeof a === 'string' ? a === b : JSON.stringify(a) === JSON.stringify(b);

/** What one tab knows of a key, or of all the keys that start with a prefix. */
export class Cache<Value = unknown, Change = unknown> {
  readonly kind: StoredKind<Value, Change>;
  /** The first and the last key that it covers. */
  readonly range: readonly [string, string];
  readonly listeners = new Listeners();
  /** As last seen in the database. */
  readonly readings = new Map<string, Reading<Value>>();
  /** Those, with the waiting changes applied. */
  readonly shown = new Map<string, Value>();
  /** Whether it is kept up to date: not before it is first loaded. */
  isLoaded = false;
  isStale = false;
  /** Whether the database has ever answered. */
  wasRead = false;

  /** A change is applied for the screen, and again for the database, nearly always to the very same value. */
  readonly #steps = new WeakMap<Waiting, Step<Value>>();

  constructor(kind: StoredKind<Value, Change>, range: readonly [string, string]) {
    this.kind = kind;
    this.range = range;
  }

  covers(key: string): boolean {
    return this.range[0] <= key && key <= this.range[1];
  }

  /** Data that has not changed gives the same value as before, and is not parsed again. */
  read(key: string, stored: unknown): Reading<Value> {
    if (stored === undefined) return { status: 'empty', stored };
    try {
      const known = this.readings.get(key);
      if (known && isSameData(known.stored, stored)) return known;
      return { status: 'read', stored, value: this.kind.read(stored) };
    } catch (error) {
      return { status: isNewerVersion(error) ? 'newer' : 'damaged', stored };
    }
  }

  readingOf(value: Value | undefined): Reading<Value> {
    if (value === undefined) return { status: 'empty', stored: undefined };
    return { status: 'read', stored: this.kind.write ? this.kind.write(value) : value, value };
  }

  step(from: Value | undefined, waiting: Waiting): Step<Value> {
    let step = this.#steps.get(waiting);
    if (step && step.from === from) return step;
    try {
      step = { from, to: this.kind.apply(from, waiting.change as Change) };
    } catch (error) {
      step = { from, to: from, error };
    }
    this.#steps.set(waiting, step);
    return step;
  }

  /** Says whether that changed anything. */
  show(key: string, value: Value | undefined): boolean {
    if (value === this.shown.get(key)) return false;
    if (value === undefined) this.shown.delete(key);
    else this.shown.set(key, value);
    return true;
  }
}
