import { createStore, promisifyRequest } from 'idb-keyval';

const inDatabase = createStore('taproom', 'data');

/**
 * Values by key, in the origin's IndexedDB. Under `persist="off"`, or where storage fails, they are held in
 * memory instead, so that play goes on. No method rejects because of storage.
 */
export class Store {
  readonly #host: { persist?: string };
  readonly #onFailure: () => void;
  /** What could not be stored, and so is newer than what the database has. */
  readonly #memory = new Map<string, unknown>();

  constructor(host: { persist?: string }, onFailure: () => void) {
    this.#host = host;
    this.#onFailure = onFailure;
  }

  /** Runs one transaction, and says whether it went through. */
  async #transact(mode: IDBTransactionMode, work: (data: IDBObjectStore) => void): Promise<boolean> {
    if (this.#host.persist === 'off') return false;
    try {
      await inDatabase(mode, (data) => {
        work(data);
        return promisifyRequest(data.transaction);
      });
      return true;
    } catch {
      this.#onFailure();
      return false;
    }
  }

  /** Every entry whose key starts with the prefix. */
  async entries(prefix: string): Promise<Map<string, unknown>> {
    let keys: IDBRequest | undefined;
    let values: IDBRequest | undefined;
    const wasRead = await this.#transact('readonly', (data) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      [keys, values] = [data.getAllKeys(range), data.getAll(range)];
    });
    const found = new Map<string, unknown>();
    if (wasRead) (keys!.result as string[]).forEach((key, index) => found.set(key, values!.result[index]));
    for (const [key, value] of this.#memory)
      if (value === undefined) found.delete(key);
      else if (key.startsWith(prefix)) found.set(key, value);
    return found;
  }

  async get(key: string): Promise<unknown> {
    let request: IDBRequest | undefined;
    const wasRead = await this.#transact('readonly', (data) => (request = data.get(key)));
    return wasRead && !this.#memory.has(key) ? request!.result : this.#memory.get(key);
  }

  /** Stores a value; `undefined` deletes it. */
  async set(key: string, value: unknown): Promise<void> {
    this.#memory.set(key, value);
    const stored = await this.#transact('readwrite', (data) =>
      value === undefined ? data.delete(key) : data.put(value, key),
    );
    if (stored && this.#memory.get(key) === value) this.#memory.delete(key);
  }

  /** Reads and writes in one transaction, so that two tabs cannot lose each other's change. */
  async update<Value>(key: string, change: (stored: unknown) => Value): Promise<Value> {
    let changed: [Value] | undefined;
    const latest = (stored?: unknown): unknown => (this.#memory.has(key) ? this.#memory.get(key) : stored);
    const stored = await this.#transact('readwrite', (data) => {
      const request = data.get(key);
      request.onsuccess = () => {
        changed = [change(latest(request.result))];
        data.put(changed[0], key);
      };
    });
    changed ??= [change(latest())];
    if (stored) this.#memory.delete(key);
    else this.#memory.set(key, changed[0]);
    return changed[0];
  }

  /** Moves a value in one transaction: it is never deleted unless its copy is stored. */
  async rename(from: string, to: string): Promise<void> {
    await this.#transact('readwrite', (data) => {
      const request = data.get(from);
      request.onsuccess = () => {
        data.put(request.result, to);
        data.delete(from);
      };
    });
  }
}
