import { Refusal } from '../../../core/refusal.ts';
import type { Cache, Reading } from './cache.ts';
import type { Database, Transaction } from './database.ts';
import { Outbox, type Waiting } from './outbox.ts';

/** Data that cannot be read is moved to `unreadable/KEY/TIME`. */
export const UNREADABLE = 'unreadable/';
/** A change that no longer fits what is stored is kept as `unapplied/KEY/ID`. */
export const UNAPPLIED = 'unapplied/';
const LEDGER = 'ledger';
const RECEIPTS_KEPT = 500;

/** The database's own record. */
interface Ledger {
  /** Random, so that a tab can tell when storage has been cleared. */
  id: string;
  /** The ids of the latest changes applied, so that none is applied twice when several tabs hold it. */
  receipts: string[];
}

/** A value that belongs under a key, and is missing there. */
interface Copy {
  value: unknown;
  /** Where it lies meanwhile, if not only in memory. */
  setAsideAs?: string;
}

export interface Written {
  /** The keys whose values changed. */
  keys: string[];
  /** What could not be read or applied, and was put in a safe place. */
  setAside: unknown[];
}

const joined = (cache: Cache, value: unknown, copy: unknown): unknown =>
  value === undefined ? copy : (cache.kind.join?.(value, copy) ?? value);

/** Reads and writes the database by the rules that lose nothing. Its caller makes one call at a time. */
export class Keeper {
  readonly outbox = new Outbox();
  /** An element that has left the page may finish a write, but brings nothing else back. */
  isOnPage = true;
  readonly #database: Database;
  readonly #caches: ReadonlySet<Cache>;
  readonly #copies = new Map<string, Copy[]>();
  /** The keys that need a write although no change waits for them. */
  readonly #untidy = new Set<string>();
  #ledgerId?: string;

  constructor(database: Database, caches: ReadonlySet<Cache>) {
    this.#database = database;
    this.#caches = caches;
  }

  /** The keys with something to be written, some of which may be for other elements to write. */
  get keysToWrite(): Set<string> {
    return new Set([...this.#copies.keys(), ...this.#untidy, ...this.outbox.all.map(({ key }) => key)]);
  }

  /** A key's value as it will be once all that waits is stored. */
  foresee(cache: Cache, key: string): unknown {
    let value = cache.readings.get(key)?.value;
    for (const copy of this.#copies.get(key) ?? []) value = joined(cache, value, copy.value);
    for (const waiting of this.#waitingFor(key)) value = cache.step(value, waiting).to;
    return value;
  }

  async read(cache: Cache): Promise<void> {
    const [first, last] = cache.range;
    const [entries, setAside] = await this.#database.transact('readonly', async (transaction) => {
      await this.#openLedger(transaction);
      return Promise.all([
        transaction.entries(first, last),
        transaction.entries(UNREADABLE + first, `${UNREADABLE}${last}/\uffff`),
      ]);
    });
    const readings = entries.map(([key, stored]) => [key, cache.read(key, stored)] as const);
    cache.readings.clear();
    for (const [key, reading] of readings) {
      cache.readings.set(key, reading);
      // The first write starts the ledger, and without one a clearing would go unnoticed.
      if (reading.status === 'damaged' || (reading.status === 'read' && !this.#ledgerId))
        this.#untidy.add(key);
    }
    for (const [setAsideAs, stored] of setAside) this.#recover(cache, setAsideAs, stored);
    cache.wasRead = true;
  }

  /** Applies all that waits for a key to what is really there, in one transaction. */
  async write(cache: Cache, key: string): Promise<Written> {
    const done = await this.#database.transact('readwrite', async (transaction) => {
      const ledger = await this.#openLedger(transaction);
      const before = cache.read(key, await transaction.get(key));
      const written: Written = { keys: [], setAside: [] };
      if (before.status === 'newer')
        return { written, reading: before, receipts: [], ledgerId: this.#ledgerId };

      const set = (changedKey: string, stored: unknown): void => {
        transaction.set(changedKey, stored);
        written.keys.push(changedKey);
      };
      if (before.status === 'damaged') {
        set(`${UNREADABLE}${key}/${Date.now()}`, before.stored);
        written.setAside.push(before.stored);
      }

      let value = this.#startingValue(cache, key, before);
      for (const { value: copy, setAsideAs } of this.#copies.get(key) ?? []) {
        if (setAsideAs && value !== undefined && !cache.kind.join) continue;
        value = joined(cache, value, copy);
        if (setAsideAs) set(setAsideAs, undefined);
      }
      const changes = this.#waitingFor(key);
      for (const waiting of changes) {
        const { to, error } = cache.step(value, waiting);
        value = to;
        if (error) set(`${UNAPPLIED}${key}/${waiting.id}`, waiting.change);
        if (error && !(error instanceof Refusal && error.code === 'conflict'))
          written.setAside.push(waiting.change);
      }

      const reading = value === before.value && before.status !== 'damaged' ? before : cache.readingOf(value);
      if (reading !== before) set(key, reading.stored);
      const receipts = changes.map(({ id }) => id);
      // A deletion writes nothing, not even a receipt, so that it can make room when storage is full.
      if (value === undefined) return { written, reading, receipts, ledgerId: this.#ledgerId };
      transaction.set(LEDGER, {
        ...ledger,
        receipts: [...ledger.receipts, ...receipts].slice(-RECEIPTS_KEPT),
      });
      return { written, reading, receipts, ledgerId: ledger.id };
    });
    cache.readings.set(key, done.reading);
    this.outbox.remove(done.receipts);
    this.#copies.delete(key);
    this.#untidy.delete(key);
    this.#ledgerId = done.ledgerId;
    return done.written;
  }

  /** A change to a season is a part of it. So one that another tab has just deleted comes back whole, with its new leg. */
  #startingValue(cache: Cache, key: string, { value }: Reading<unknown>): unknown {
    const needsWhole = cache.kind.join && this.#waitingFor(key).length > 0;
    return value ?? (needsWhole ? cache.readings.get(key)?.value : undefined);
  }

  #waitingFor(key: string): Waiting[] {
    return this.outbox.all.filter((waiting) => waiting.key === key);
  }

  /** No other tab can commit during this transaction, so the outbox and the receipts agree with what it reads. */
  async #openLedger(transaction: Transaction): Promise<Ledger> {
    const ledger = (await transaction.get(LEDGER)) as Ledger | undefined;
    if (this.isOnPage && this.#ledgerId && this.#ledgerId !== ledger?.id) this.#putAllBack();
    this.#ledgerId = ledger?.id;
    this.outbox.refresh();
    this.outbox.remove(ledger?.receipts ?? []);
    return ledger ?? { id: Math.random().toString(36).slice(2), receipts: [] };
  }

  /** Storage was cleared under an open page, whose memory now holds the only copy. */
  #putAllBack(): void {
    for (const { readings } of this.#caches)
      for (const [key, { value }] of readings) if (value !== undefined) this.#addCopy(key, { value });
  }

  /** The first release set aside whatever was newer than itself. What we can read goes back to its place. */
  #recover(cache: Cache, setAsideAs: string, stored: unknown): void {
    const key = setAsideAs.slice(UNREADABLE.length, setAsideAs.lastIndexOf('/'));
    const place = cache.readings.get(key)?.status ?? 'empty';
    const hasRoom = place === 'empty' || (place === 'read' && cache.kind.join);
    const isKnown = this.#copies.get(key)?.some((copy) => copy.setAsideAs === setAsideAs);
    if (!cache.covers(key) || !hasRoom || isKnown) return;
    const { value } = cache.read(key, stored);
    if (value !== undefined) this.#addCopy(key, { value, setAsideAs });
  }

  #addCopy(key: string, copy: Copy): void {
    this.#copies.set(key, [...(this.#copies.get(key) ?? []), copy]);
  }
}
