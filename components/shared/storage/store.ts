import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Listeners } from '../listeners.ts';
import { Cache } from './cache.ts';
import { Database } from './database.ts';
import { Keeper } from './keeper.ts';
import type { StoredKind } from './kinds.ts';

interface Followed {
  /** Reads it, and from then on follows other tabs' changes. Kept even if storage fails. */
  load(): Promise<void>;
  /** False until the database has answered: what is shown may then be only a part of what is stored. */
  readonly wasRead: boolean;
  /** Tells of every change to what is shown, whoever made it, and when it is first read. */
  subscribe(listener: () => void): () => void;
  /** Stops following it. Waiting changes are left for whoever opens it next. */
  close(): void;
}

/** `get` shows a change at once. The promise of `change` is kept when it is stored, or known to be waiting. */
export interface StoredValue<Value, Change> extends Followed {
  get(): Value | undefined;
  change(change: Change): Promise<void>;
}

export interface StoredFolder<Value, Change> extends Followed {
  get(name: string): Value | undefined;
  entries(): Map<string, Value>;
  change(name: string, change: Change): Promise<void>;
  /** Whether a later release's data has this name, so that nothing can be stored under it. */
  isNewer(name: string): boolean;
  /** Whether a change to it has yet to reach the database. */
  isWaiting(name: string): boolean;
}

export type StorageNews =
  | { topic: 'notSaved' | 'newer'; isSo: boolean }
  /** Something that could not be read or applied has been put in a safe place. */
  | { topic: 'unreadable'; data: unknown };

type StoreHost = ReactiveControllerHost & { persist?: string };

/** Named by the first release, whose scorer still hears of seasons on it. A message is the key that changed. */
const CHANNEL = 'taproom-seasons';
const RETRY_MS = 3000;
/** A tab may have been frozen, and have missed the news. */
const RETURN_EVENTS = ['visibilitychange', 'pageshow', 'focus'];

/**
 * The origin's stored values, as one element sees them. Storage can fail at any moment and come back, and other
 * tabs share it: so it takes changes, never snapshots, and applies each once to what is really there.
 */
export class Store implements ReactiveController {
  readonly news = new Listeners<StorageNews>();

  readonly #host: StoreHost;
  readonly #caches = new Set<Cache>();
  readonly #database: Database;
  readonly #keeper: Keeper;
  /** Set while the host is on a page. */
  #channel?: BroadcastChannel;
  #retry?: ReturnType<typeof setTimeout>;
  #keyBeingWritten?: string;
  #lastRound: Promise<void> = Promise.resolve();
  #nextRound?: Promise<void>;
  readonly #isSo = { notSaved: false, newer: false };

  constructor(host: StoreHost, database = new Database()) {
    this.#host = host;
    this.#database = database;
    this.#keeper = new Keeper(database, this.#caches);
    host.addController(this);
  }

  value<Value, Change>(key: string, kind: StoredKind<Value, Change>): StoredValue<Value, Change> {
    const cache = new Cache(kind, [key, key]);
    return Object.assign(this.#follow(cache), {
      get: () => cache.shown.get(key),
      change: (change: Change) => this.#change(cache, key, change),
    });
  }

  /** The values whose keys start with the prefix, each named by the rest of its key. */
  folder<Value, Change>(prefix: string, kind: StoredKind<Value, Change>): StoredFolder<Value, Change> {
    const cache = new Cache(kind, [prefix, `${prefix}\uffff`]);
    return Object.assign(this.#follow(cache), {
      get: (name: string) => cache.shown.get(prefix + name),
      entries: () => new Map([...cache.shown].map(([key, value]) => [key.slice(prefix.length), value])),
      change: (name: string, change: Change) => this.#change(cache, prefix + name, change),
      isNewer: (name: string) => cache.readings.get(prefix + name)?.status === 'newer',
      isWaiting: (name: string) => this.#keeper.keysToWrite.has(prefix + name),
    });
  }

  /** Reads everything again, and stores what waits. */
  readonly catchUp = (): Promise<void> => {
    for (const cache of this.#caches) cache.isStale = cache.isLoaded;
    return this.#sync();
  };

  hostConnected(): void {
    this.#keeper.isOnPage = true;
    this.#channel = new BroadcastChannel(CHANNEL);
    this.#channel.onmessage = ({ data: key }: MessageEvent<string>) => this.#hearOf(key);
    for (const name of RETURN_EVENTS) addEventListener(name, this.#onReturn);
    addEventListener('pagehide', this.#onPageHide);
    void this.catchUp();
  }

  hostDisconnected(): void {
    this.#keeper.isOnPage = false;
    this.#channel?.close();
    this.#channel = undefined;
    for (const name of RETURN_EVENTS) removeEventListener(name, this.#onReturn);
    removeEventListener('pagehide', this.#onPageHide);
    clearTimeout(this.#retry);
  }

  readonly #onPageHide = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) this.#database.pause();
  };

  readonly #onReturn = ({ type }: Event): void => {
    if (type === 'pageshow') this.#database.resume();
    if (!document.hidden) void this.catchUp();
  };

  get #isOff(): boolean {
    return this.#host.persist === 'off';
  }

  #follow(cache: Cache): Followed {
    this.#caches.add(cache);
    return {
      load: () => {
        cache.isLoaded = cache.isStale = true;
        return this.#sync();
      },
      get wasRead() {
        return cache.wasRead;
      },
      subscribe: (listener) => cache.listeners.add(listener),
      close: () => void this.#caches.delete(cache),
    };
  }

  #change(cache: Cache, key: string, change: unknown): Promise<void> {
    const shown = cache.shown.get(key);
    const { outbox } = this.#keeper;
    const earlier = key === this.#keyBeingWritten ? undefined : outbox.lastOwn(key);
    const both = earlier && cache.kind.combine?.(earlier.change, change);
    let waiting = { id: '', key, change };
    if (earlier && both !== undefined) {
      outbox.remove([earlier.id]);
      outbox.add(key, both);
    } else if (!this.#isOff) waiting = outbox.add(key, change);
    if (cache.show(key, cache.step(shown, waiting).to)) this.#tellOf(cache);
    return this.#sync();
  }

  #hearOf(key: string, except?: Cache): void {
    const covering = [...this.#caches].filter(
      (cache) => cache !== except && cache.isLoaded && cache.covers(key),
    );
    for (const cache of covering) cache.isStale = true;
    if (covering.length) void this.#sync();
  }

  /** One round at a time. Whatever is asked for during one shares the next. */
  #sync(): Promise<void> {
    return (this.#nextRound ??= this.#lastRound =
      this.#lastRound.then(() => {
        this.#nextRound = undefined;
        return this.#round().catch(reportError);
      }));
  }

  async #round(): Promise<void> {
    if (this.#isOff) return;
    let works = true;
    for (const cache of this.#caches) if (cache.isStale) works = (await this.#read(cache)) && works;
    // A write may find that storage was cleared, and so bring more keys to write.
    const tried = new Set<string>();
    for (let key; (key = [...this.#keeper.keysToWrite].find((other) => !tried.has(other)));) {
      tried.add(key);
      works = (await this.#write(key)) && works;
    }

    const readings = [...this.#caches].flatMap(({ readings }) => [...readings.values()]);
    this.#report('notSaved', !works);
    this.#report(
      'newer',
      readings.some(({ status }) => status === 'newer'),
    );
    clearTimeout(this.#retry);
    if (!works && this.#channel) this.#retry = setTimeout(() => this.#sync(), RETRY_MS);
  }

  async #read(cache: Cache): Promise<boolean> {
    const { wasRead } = cache;
    cache.isStale = false;
    const works = await this.#keeper.read(cache).then(
      () => true,
      () => false,
    );
    if (!works) {
      cache.isStale = true;
      if (wasRead) return false;
      // What waited before a reload is all that there is to show.
      this.#keeper.outbox.refresh();
    }
    const keys = [...cache.shown.keys(), ...cache.readings.keys(), ...this.#keeper.keysToWrite];
    if (this.#show(cache, keys) || (works && !wasRead)) this.#tellOf(cache);
    return works;
  }

  async #write(key: string): Promise<boolean> {
    const cache = [...this.#caches].find((candidate) => candidate.covers(key));
    if (!cache) return true;
    this.#keyBeingWritten = key;
    const written = await this.#keeper.write(cache, key).catch(() => undefined);
    this.#keyBeingWritten = undefined;
    if (!written) return false;
    for (const changedKey of written.keys) {
      this.#broadcast(changedKey);
      this.#hearOf(changedKey, cache);
    }
    for (const data of written.setAside) this.news.tell({ topic: 'unreadable', data });
    if (this.#show(cache, [key])) this.#tellOf(cache);
    return true;
  }

  /** A write can end after its element has left the page. */
  #broadcast(key: string): void {
    const channel = this.#channel ?? new BroadcastChannel(CHANNEL);
    channel.postMessage(key);
    if (!this.#channel) channel.close();
  }

  /** Says whether that changed anything. */
  #show(cache: Cache, keys: string[]): boolean {
    const covered = [...new Set(keys)].filter((key) => cache.covers(key));
    return covered.filter((key) => cache.show(key, this.#keeper.foresee(cache, key))).length > 0;
  }

  #tellOf(cache: Cache): void {
    cache.listeners.tell();
    this.#host.requestUpdate();
  }

  #report(topic: 'notSaved' | 'newer', isSo: boolean): void {
    if (this.#isSo[topic] === isSo) return;
    this.#isSo[topic] = isSo;
    this.news.tell({ topic, isSo });
  }
}
