import { changesBetween } from '../../../core/season/patch.ts';
import { nameKey } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { Listeners } from '../../shared/listeners.ts';
import type { Store, StoredFolder } from '../../shared/storage/store.ts';
import { keyStoodInFor, readStandInKey, standInKey, type Request } from './stand-ins.ts';
import { fileTextOf, seasonKind, SEASONS, type SeasonChange } from './stored.ts';

interface KeysInUse {
  /** Of the season on show here. */
  current?: string;
  /** Of the season that any tab chose last. */
  chosen?: string;
}

const nameOf = (key: string): string => key.slice(SEASONS.length);

/**
 * The stored seasons by key. A season moves to another key when it was a stand-in, or when a newer release has taken
 * its own. Its old key, which a game in hand may hold, leads on to it.
 */
export class SeasonFolder {
  readonly listeners = new Listeners();
  all: ReadonlyMap<string, Season> = new Map();

  readonly #stored: StoredFolder<Season, SeasonChange>;
  readonly #inUse: () => KeysInUse;
  /** Deleted seasons stay here, so that a leg is kept even if another tab has deleted its season. */
  readonly #lastSeen = new Map<string, Season>();
  readonly #moves = new WeakMap<Season, 'copied' | 'done'>();
  #isMoving = false;
  #heldKey?: string;

  constructor(store: Store, inUse: () => KeysInUse) {
    this.#stored = store.folder(SEASONS, seasonKind);
    this.#inUse = inUse;
    this.#stored.subscribe(() => this.#refresh());
  }

  get wasRead(): boolean {
    return this.#stored.wasRead;
  }

  async load(): Promise<void> {
    await this.#stored.load();
    this.#refresh();
  }

  /** Keeps one stand-in from moving, until this is called with another key or none. */
  hold(key: string | undefined): void {
    const wasHeld = this.#heldKey;
    this.#heldKey = key && readStandInKey(key) && key;
    if (wasHeld && wasHeld !== this.#heldKey) this.#refresh();
  }

  /** Where the season that had this key is now. */
  follow(key: string): string {
    if (this.#stored.isNewer(nameOf(key))) return this.follow(`${key}/continued`);
    const origin = readStandInKey(key)?.origin;
    const home = origin && [...this.#settled()].find(([, { origins }]) => origins.includes(origin));
    return home ? home[0] : key;
  }

  lastSeen(key: string): Season | undefined {
    return this.#lastSeen.get(this.follow(key)) ?? this.#lastSeen.get(key);
  }

  /** The key for a season that is not yet here. */
  newKey(season: Season, request: Request): string {
    return this.wasRead ? this.#freeKey(season, request) : standInKey(request, season);
  }

  /** Stores the records in which this season differs from the one on show. */
  put(key: string, season: Season): Promise<void> {
    const home = this.follow(key);
    return this.#change(home, { type: 'patch', patch: changesBetween(this.all.get(home), season) });
  }

  async remove(key: string): Promise<void> {
    const home = this.follow(key);
    const standIns = [...this.#entries().keys()].filter(
      (other) => other !== home && readStandInKey(other) && this.follow(other) === home,
    );
    await Promise.all([...standIns, home].map((doomed) => this.#change(doomed, { type: 'delete' })));
  }

  async #change(key: string, change: SeasonChange): Promise<void> {
    await this.#stored.change(nameOf(key), change);
    // A stand-in may have been waiting for just this to be stored.
    if (this.#stored.entries().size > this.all.size) this.#refresh();
  }

  #entries(): Map<string, Season> {
    return new Map([...this.#stored.entries()].map(([name, season]) => [SEASONS + name, season]));
  }

  /** The seasons that stay where they are. */
  #settled(): Map<string, Season> {
    const stays = (key: string): boolean => !readStandInKey(key) && !this.#stored.isNewer(nameOf(key));
    return new Map([...this.#entries()].filter(([key]) => stays(key)));
  }

  /** Made from the season, so that two tabs that add it together store one season between them. */
  #freeKey(season: Season, request: Request): string {
    let key = this.follow(
      SEASONS + (request === 'file' ? season.origins[0] : nameKey(season.settings.title)),
    );
    while (this.#stored.get(nameOf(key))) key = this.follow(`${key}/another`);
    return key;
  }

  #refresh(): void {
    // A move is a change like any other, and so leads back here.
    if (this.#isMoving) return;
    this.#isMoving = true;
    // Play goes on in the season on show, even though what is stored of it can no longer be read.
    const onShow = [...this.all].filter(([key]) => key === this.#inUse().current);
    for (const [key, season] of [...onShow, ...this.#entries()])
      if (this.#stored.isNewer(nameOf(key))) this.#copy(season, this.follow(key));
    if (this.wasRead) for (const [key, season] of this.#entries()) this.#moveIfStandIn(key, season);
    this.#isMoving = false;

    this.all = new Map([...this.#entries()].filter(([key]) => this.follow(key) === key));
    for (const [key, season] of this.all) this.#lastSeen.set(key, season);
    this.listeners.tell();
  }

  #copy(season: Season, to: string): void {
    if (this.#moves.has(season)) return;
    this.#moves.set(season, 'copied');
    void this.#change(to, { type: 'patch', patch: season });
  }

  #moveIfStandIn(key: string, season: Season): void {
    const request = readStandInKey(key)?.request;
    if (!request || key === this.#heldKey || this.#moves.get(season) === 'done') return;
    const home = keyStoodInFor(season, request, this.#settled(), this.#inUse().chosen);
    if (!this.#moves.has(season)) this.#copy(season, home ?? this.#freeKey(season, request));
    // The stand-in is the only stored copy until then.
    else if (home && !this.#stored.isWaiting(nameOf(home))) {
      this.#moves.set(season, 'done');
      void this.#change(key, { type: 'moved', fileText: fileTextOf(season) });
    }
  }
}
