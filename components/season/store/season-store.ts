import type { Format } from '../../../core/darts/x01/format.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { isSameName, nameKey } from '../../../core/season/people.ts';
import { Refusal } from '../../../core/season/refusal.ts';
import type { EditContext, Season } from '../../../core/season/types.ts';
import { Listeners } from '../../shared/listeners.ts';
import { UNREADABLE } from '../../shared/storage/keeper.ts';
import { wholeValue } from '../../shared/storage/kinds.ts';
import type { Store, StoredValue } from '../../shared/storage/store.ts';
import { contextNow } from './clock.ts';
import { SeasonFolder } from './season-folder.ts';
import { hasPlayers, readStandInKey, type Request } from './stand-ins.ts';
import { fileTextOf, NOTES, notesKind, type Notes, type NotesChange } from './stored.ts';

export type Edit = (season: Season, context: EditContext) => Season;

export interface SeasonNews {
  /** Another tab has deleted the season that was current here. */
  isCurrentGone: boolean;
}

/** The origin's seasons, and which of them is current here. An edit shows at once, and is stored when it can be. */
export class SeasonStore {
  readonly #store: Store;
  readonly #notes: StoredValue<Notes, NotesChange>;
  readonly #folder: SeasonFolder;
  readonly #listeners = new Listeners<SeasonNews>();
  #key?: string;
  #hasAskedToPersist = false;

  constructor(store: Store) {
    this.#store = store;
    // The notes come first, so that the season chosen last is known by the time that the seasons arrive.
    this.#notes = store.value(NOTES, notesKind);
    this.#folder = new SeasonFolder(store, () => ({ current: this.#key, chosen: this.#chosenKey }));
    this.#folder.listeners.add(() => this.#refresh());
  }

  async load(): Promise<void> {
    await Promise.all([this.#notes.load(), this.#folder.load()]);
  }

  /** Tells of every change to a season, from here or from another tab, and of a switch to another. */
  subscribe(listener: (news: SeasonNews) => void): () => void {
    return this.#listeners.add(listener);
  }

  /** By storage key. */
  get all(): ReadonlyMap<string, Season> {
    return this.#folder.all;
  }

  /** The current season's. It can change as the season moves: keep it, but compare it only with `isCurrent`. */
  get key(): string | undefined {
    return this.#key;
  }

  get current(): Season | undefined {
    return this.#key === undefined ? undefined : this.all.get(this.#key);
  }

  /** The season that has this key, or once had it. */
  get(key: string): Season | undefined {
    return this.all.get(this.#folder.follow(key));
  }

  isCurrent(key: string): boolean {
    return this.#folder.follow(key) === this.#key;
  }

  /** The current season's, as are the two below. */
  get fileText(): string | undefined {
    return this.current && fileTextOf(this.current);
  }

  /** When it was last exported from this device. */
  get exportedAt(): number | undefined {
    return this.#lastExport?.at;
  }

  /** Whether it has games, and has changed since its last export. */
  get needsExport(): boolean {
    return !!this.current?.games.length && this.fileText!.length !== this.#lastExport?.length;
  }

  select(key: string): void {
    this.#choose(this.#folder.follow(key));
    this.#listeners.tell({ isCurrentGone: false });
  }

  /** In mid-leg, the wins and the limit on show must not jump: a season made in an outage joins the stored one after. */
  holdSteady(isMidLeg: boolean): void {
    this.#folder.hold(isMidLeg ? this.#key : undefined);
  }

  /** Switches to the season with this title, making it with these players if there is none. */
  open(title: string, names: readonly string[] = [], format?: Format): Promise<void> {
    return this.#open('title', title, names, format);
  }

  /** Stays with the current season if it has all these players. Otherwise opens one that is named after them. */
  async openWith(names: readonly string[], format?: Format): Promise<void> {
    if (!this.current || !hasPlayers(this.current, names))
      await this.#open('players', names.join(', '), names, format);
  }

  /** Stores another season, and switches to it. */
  add(season: Season): Promise<void> {
    return this.#add(season, 'title');
  }

  /** As `add`, for a season from elsewhere, which its title alone never joins to one that is stored. */
  addFromFile(season: Season): Promise<void> {
    return this.#add(season, 'file');
  }

  /** Kept once the edit is stored, or known to be waiting. Rejects, with nothing changed, if the edit throws. */
  async edit(edit: Edit, key = this.#key): Promise<void> {
    await this.#apply(edit, key);
  }

  /** For input, which never waits for storage: the next key must find what this one led to. Throws if the edit does. */
  editAtOnce(edit: Edit): void {
    void this.#apply(edit, this.#key);
  }

  remove(key: string): Promise<void> {
    if (this.isCurrent(key)) this.#key = undefined;
    return this.#folder.remove(key);
  }

  markExported(): Promise<void> {
    return this.#notes.change({
      exported: { [this.#key!]: { at: Date.now(), length: this.fileText!.length } },
    });
  }

  /** All that has been set aside on this origin, as it could not be read. */
  async unreadable(): Promise<unknown[]> {
    const folder = this.#store.folder(
      UNREADABLE,
      wholeValue((data) => data),
    );
    await folder.load();
    folder.close();
    return [...folder.entries().values()];
  }

  get #chosenKey(): string | undefined {
    const chosen = this.#notes.get()?.chosen;
    return chosen && this.#folder.follow(chosen);
  }

  get #lastExport(): Notes['exported'][string] | undefined {
    return this.#notes.get()?.exported[this.#key!];
  }

  #apply(edit: Edit, key: string | undefined): Promise<void> | undefined {
    const season = key !== undefined && this.#folder.lastSeen(key);
    if (!season) throw new Refusal('notFound', { id: String(key) });
    const edited = edit(season, contextNow());
    if (edited === season) return undefined;
    return this.#folder.put(key, edited).then(() => this.#askToPersist());
  }

  async #open(request: Request, title: string, names: readonly string[], format?: Format): Promise<void> {
    const key = this.#firstKey([this.#key], (season) => isSameName(season.settings.title, title));
    if (key) return this.select(key);
    const players = [...new Map(names.map((name) => [nameKey(name), name])).values()].filter(nameKey);
    await this.#add(createSeason(title, contextNow(), { players, format, dartLimit: null }), request);
  }

  #add(season: Season, request: Request): Promise<void> {
    const key = this.#folder.newKey(season, request);
    const stored = this.#folder.put(key, season);
    this.select(key);
    return stored;
  }

  /** The first season that passes the test, looking at these before the others. */
  #firstKey(
    preferred: (string | undefined)[],
    test: (season: Season) => boolean = () => true,
  ): string | undefined {
    return [...preferred, ...this.all.keys()].find(
      (key) => key && this.all.has(key) && test(this.all.get(key)!),
    );
  }

  /** Stored even if the notes seem to say so already: another tab's choice may not have been heard of yet. */
  #choose(key: string): void {
    this.#key = key;
    // What was chosen before an outage helps to tell which season a stand-in stands for.
    if (!readStandInKey(key)) void this.#notes.change({ chosen: key });
  }

  #refresh(): void {
    const key = this.#key && this.#folder.follow(this.#key);
    if (key && key !== this.#key) this.#choose(key);
    const isCurrentGone = !!key && !this.current;
    if (!this.current) this.#key = this.#firstKey([this.#chosenKey]);
    this.#listeners.tell({ isCurrentGone });
  }

  /** Once a visit, as Firefox puts the question to the user, and only if something is stored. */
  #askToPersist(): void {
    if (this.#hasAskedToPersist || !this.#folder.wasRead) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}
