import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** What can be done within one transaction. */
export interface Transaction {
  get(key: string): Promise<unknown>;
  /** The entries whose keys lie between these two, both included. */
  entries(from: string, to: string): Promise<[string, unknown][]>;
  /** `undefined` deletes. */
  set(key: string, value: unknown): void;
}

/**
 * Safari can leave a request to open unanswered for good, and a frozen tab can hold a transaction that blocks ours.
 * The game must not wait for either.
 */
const PATIENCE_MS = 8000;

const transactionOn = (data: IDBObjectStore): Transaction => ({
  get: (key) => promisifyRequest(data.get(key)),
  async entries(from, to) {
    const range = IDBKeyRange.bound(from, to);
    const [keys, values] = await Promise.all([
      promisifyRequest(data.getAllKeys(range)),
      promisifyRequest<unknown[]>(data.getAll(range)),
    ]);
    return keys.map((key, index) => [key as string, values[index]]);
  },
  set: (key, value) => void (value === undefined ? data.delete(key) : data.put(value, key)),
});

async function allOrNothing<Result>(
  data: IDBObjectStore,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const working = work(transactionOn(data));
  // A write that throws at once does not undo those before it. Aborting throws if the browser already has.
  working.catch(() => data.transaction.abort()).catch(() => {});
  const [result] = await Promise.all([working, promisifyRequest(data.transaction)]);
  return result;
}

/** The origin's IndexedDB, through a connection that is opened again when it is lost. */
export class Database {
  #connection?: UseStore;
  #running?: IDBTransaction;
  #pause?: { resumed: Promise<void>; resume(): void };
  readonly #patienceMs: number;

  constructor(patienceMs = PATIENCE_MS) {
    this.#patienceMs = patienceMs;
  }

  /**
   * For a page that goes into the back/forward cache. WebKit freezes it with its transaction still open, which
   * would block every other page of the origin. What is cut short runs again after `resume`.
   */
  pause(): void {
    let resume!: () => void;
    this.#pause ??= { resumed: new Promise((resolve) => (resume = resolve)), resume };
    this.#abort();
  }

  resume(): void {
    this.#pause?.resume();
    this.#pause = undefined;
  }

  /** Gives the work's result once it is committed. The work may await nothing but its transaction, and may run twice. */
  async transact<Result>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    if (this.#pause) await this.#pause.resumed;
    const wasOpen = !!this.#connection;
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      // iOS closes connections without an event, so any failure may be just that.
      this.#connection = undefined;
      if (wasOpen || this.#pause) return this.transact(mode, work);
      throw error;
    }
  }

  #abort(): void {
    try {
      this.#running?.abort();
    } catch {
      // It had already ended.
    }
  }

  #attempt<Result>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    let timer: ReturnType<typeof setTimeout>;
    let isGivenUp = false;
    return new Promise<Result>((resolve, reject) => {
      timer = setTimeout(() => {
        isGivenUp = true;
        this.#abort();
        reject(new Error('The database does not answer.'));
      }, this.#patienceMs);
      this.#connection ??= createStore('taproom', 'data');
      this.#connection(mode, (data) => {
        this.#running = data.transaction;
        // The first answer shows that it has begun. From then on it may take as long as it needs.
        data.transaction.addEventListener('success', () => clearTimeout(timer), { capture: true });
        if (isGivenUp || this.#pause) reject(new Error('It opened too late.'));
        else allOrNothing(data, work).then(resolve, reject);
      }).catch(reject);
    }).finally(() => clearTimeout(timer));
  }
}
