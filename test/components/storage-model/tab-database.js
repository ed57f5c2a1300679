// One tab's way to the real IndexedDB, which can be cut, and which ends when the tab does.
import { Database } from '../../../components/shared/storage/database.ts';
import { closeConnections } from '../../support/storage-faults.js';

const NEVER = new Promise(() => {});

const connections = new Set();
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...args) {
  const request = open.apply(this, args);
  request.addEventListener('success', () => connections.add(request.result));
  return request;
};

export function closeAllConnections({ withEvent }) {
  closeConnections();
  if (withEvent) for (const connection of connections) connection.dispatchEvent(new Event('close'));
  connections.clear();
}

export class TabDatabase {
  /** `cutOff` reaches nothing. `abortsWrites` fails at the very end, which is when a browser finds its quota full. */
  fault;

  #database = new Database();
  #onStored;
  #tamper;
  #isClosed = false;
  #lastWriteLands = false;

  /** `onStored(key, before, after)` hears of each committed write. `tamper` wraps each transaction. */
  constructor(onStored, tamper = (transaction) => transaction) {
    this.#onStored = onStored;
    this.#tamper = tamper;
  }

  /** A write under way may be committed or not. Either way the tab never hears of it. */
  close(lastWriteLands) {
    this.#isClosed = true;
    this.#lastWriteLands = lastWriteLands;
  }

  async transact(mode, work) {
    if (this.#isClosed) return NEVER;
    if (this.fault === 'cutOff') throw new DOMException('Connection lost', 'UnknownError');
    let writes;
    try {
      const result = await this.#database.transact(mode, async (transaction) => {
        if (this.#isClosed) throw new DOMException('Closed', 'AbortError');
        writes = [];
        const set = (key, after) => {
          // Requests are answered in order, so this gives what the write replaces.
          const before = transaction.get(key).catch(() => {});
          writes.push({ key, before, after });
          transaction.set(key, after);
        };
        const outcome = await work(this.#tamper({ ...transaction, set }));
        if (this.#isClosed && !this.#lastWriteLands) throw new DOMException('Closed', 'AbortError');
        if (this.fault === 'abortsWrites' && writes.some(({ after }) => after !== undefined))
          throw new DOMException('No room', 'QuotaExceededError');
        return outcome;
      });
      for (const { key, before, after } of writes) this.#onStored(key, await before, after);
      return result;
    } finally {
      if (this.#isClosed) await NEVER;
    }
  }
}
