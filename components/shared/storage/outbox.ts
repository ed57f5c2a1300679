/** A change on its way to the database. Ids sort in the order that changes were made. */
export interface Waiting {
  id: string;
  key: string;
  change: unknown;
}

const PREFIX = 'taproom/waiting/';
/** In characters. The rest of localStorage is the host page's. */
const ROOM = 1_000_000;
const TIME_DIGITS = 9;

/** Even naming localStorage throws where it is blocked. */
function inLocalStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

const ourNames = (storage: Storage): string[] =>
  Object.keys(storage).filter((name) => name.startsWith(PREFIX));

/**
 * The changes that are not yet in the database. Each is first noted in localStorage, which is written at once and
 * fails apart from IndexedDB. So it outlives a reload or a closed tab, and whoever next opens its key applies it.
 */
export class Outbox {
  readonly #own = new Map<string, Waiting & { isNoted: boolean }>();
  #others = new Map<string, Waiting>();
  #lastTime = 0;

  /** Oldest first. */
  get all(): Waiting[] {
    return [...this.#others.values(), ...this.#own.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  lastOwn(key: string): Waiting | undefined {
    return [...this.#own.values()].findLast((waiting) => waiting.key === key);
  }

  add(key: string, change: unknown): Waiting {
    this.#lastTime = Math.max(this.#lastTime + 1, Date.now());
    const id =
      this.#lastTime.toString(36).padStart(TIME_DIGITS, '0') + Math.random().toString(36).slice(2, 8);
    // Another tab must not find this change without the ones that it builds on.
    const followsNoted = [...this.#own.values()].every((earlier) => earlier.key !== key || earlier.isNoted);
    const waiting = { id, key, change, isNoted: followsNoted && this.#note({ id, key, change }) };
    this.#own.set(id, waiting);
    return waiting;
  }

  remove(ids: Iterable<string>): void {
    for (const id of ids)
      if (this.#own.delete(id) || this.#others.delete(id))
        inLocalStorage((storage) => storage.removeItem(PREFIX + id));
  }

  /** Looks for what other tabs, and this one before a reload, have left. */
  refresh(): void {
    const others = new Map<string, Waiting>();
    for (const name of inLocalStorage(ourNames) ?? []) {
      const id = name.slice(PREFIX.length);
      if (this.#own.has(id)) continue;
      const waiting = this.#others.get(id) ?? inLocalStorage((storage): Waiting => JSON.parse(storage[name]));
      if (waiting?.id !== id) continue;
      others.set(id, waiting);
      // The order must hold even if the clock is set back.
      this.#lastTime = Math.max(this.#lastTime, parseInt(id.slice(0, TIME_DIGITS), 36) || 0);
    }
    this.#others = others;
  }

  #note(waiting: Waiting): boolean {
    const text = JSON.stringify(waiting);
    return !!inLocalStorage((storage) => {
      const used = ourNames(storage).reduce((total, name) => total + storage[name].length, 0);
      if (used + text.length > ROOM) return false;
      storage.setItem(PREFIX + waiting.id, text);
      return true;
    });
  }
}
