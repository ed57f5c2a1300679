import type { ReactiveController } from 'lit';
import type { Format } from '../../core/darts/x01/format.ts';
import { editContext, newId } from '../../core/season/context.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import { nameKey } from '../../core/season/people.ts';
import { serialiseWith } from '../../core/season/file/serialise.ts';
import { createSeason } from '../../core/season/edits/settings.ts';
import { formatName } from '../../core/season/statistics/notation.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { Statistics, StatisticsOptions } from '../../core/season/statistics/types.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import type { GameElement } from '../shared/game-element.ts';
import { updateReadable } from '../shared/update-readable.ts';

export type Edit = (season: Season, context: EditContext) => Season;

/** What this device knows beyond the files. */
interface Notes {
  version: 1;
  /** The key of the season chosen last. */
  chosen?: string;
  /** By key: when a season was last exported, and the length of its file then, which every edit adds to. */
  exported: Record<string, { at: number; length: number }>;
}

/** Each season is stored as the text of its file, under this prefix. */
const SEASONS = 'season/';
const NOTES = 'season-notes';

export const contextNow = (): EditContext => editContext(new Date(), Math.random);

const NO_NOTES: Notes = { version: 1, exported: {} };

function parseNotes(stored: unknown = NO_NOTES): Notes {
  const notes = stored as Notes;
  if (notes.version !== 1 || !notes.exported) throw new TypeError('Not notes');
  return notes;
}

const lines = new WeakMap<object, string>();

/** Records never change in place, so one more leg in a long season means writing one more line. */
const lineOf = (record: object): string =>
  lines.get(record) ?? lines.set(record, JSON.stringify(record)).get(record)!;

/** The origin's seasons, kept in step with every other element and tab that has them open. */
export class SeasonStore implements ReactiveController {
  /** By storage key. */
  readonly all = new Map<string, Season>();
  key: string | undefined;

  readonly #host: GameElement;
  /** Each season as last read or written, with its text, to spare reading it again. A deleted one stays here. */
  readonly #known = new Map<string, { text: string; season: Season }>();
  #notes = NO_NOTES;
  /** For each season, by the options that they were asked with. */
  readonly #statistics = new WeakMap<Season, Record<string, Statistics>>();
  #channel?: BroadcastChannel;
  #isLoaded = false;
  /** Reads and writes go one at a time, so that a slow read cannot undo a later write on screen. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(host: GameElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#channel = new BroadcastChannel('taproom-seasons');
    this.#channel.onmessage = () => this.load();
    if (this.#isLoaded) void this.load();
  }

  hostDisconnected(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }

  get current(): Season | undefined {
    return this.all.get(this.key!);
  }

  /** The current season's. */
  get fileText(): string | undefined {
    return this.current && serialiseWith(this.current, lineOf);
  }

  get statistics(): Statistics | undefined {
    return this.statisticsFor({});
  }

  /** The current season's, worked out once. */
  statisticsFor(options: Pick<StatisticsOptions, 'format' | 'pairs' | 'division'>): Statistics | undefined {
    const season = this.current;
    if (!season) return undefined;
    const known = this.#statistics.get(season) ?? {};
    this.#statistics.set(season, known);
    const { format = season.settings.format, pairs = false, division } = options;
    return (known[[formatName(format), pairs, division].join()] ??= seasonStatistics(season, options));
  }

  /** When the current season was last exported from this device. */
  get exportedAt(): number | undefined {
    return this.#notes.exported[this.key!]?.at;
  }

  /** Whether the current season has games, and has changed since its last export. */
  get needsExport(): boolean {
    return !!this.current?.games.length && this.#fileLength !== this.#notes.exported[this.key!]?.length;
  }

  get #fileLength(): number {
    return this.#known.get(this.key!)!.text.length;
  }

  load(): Promise<void> {
    return this.#inTurn(async () => {
      const stored = await this.#host.store.entries(SEASONS);
      this.#notes = await updateReadable(this.#host, NOTES, parseNotes);
      // Another tab has deleted the season that the open dialogs show, or were about to change.
      if (this.current && !stored.has(this.key!)) this.#host.dialogs.closeAll();
      for (const key of this.all.keys()) if (!stored.has(key)) this.all.delete(key);
      for (const [key, text] of stored)
        try {
          if (text !== undefined) this.#read(key, text);
        } catch {
          await this.#host.setAside(key, text);
        }
      this.#isLoaded = true;
    });
  }

  async unreadable(): Promise<unknown[]> {
    return [...(await this.#host.store.entries('unreadable/')).values()];
  }

  get(key: string): Season | undefined {
    return this.all.get(key);
  }

  addFromFile(season: Season): Promise<void> {
    return this.add(season);
  }

  select(key: string): void {
    this.key = key;
    void this.#note((notes) => ({ ...notes, chosen: key }));
  }

  /** Switches to the season with this title, making it with these players if there is none. */
  async open(title: string, names: readonly string[] = [], format?: Format): Promise<void> {
    const isIt = (season?: Season): boolean => !!season && nameKey(season.settings.title) === nameKey(title);
    const key = [this.key!, ...this.all.keys()].find((known) => isIt(this.all.get(known)));
    if (key) return this.select(key);
    const players = [...new Map(names.map((name) => [nameKey(name), name])).values()].filter(nameKey);
    // A key made from the title lets two elements that start together make one season between them.
    const shared = SEASONS + nameKey(title);
    await this.add(
      createSeason(title, contextNow(), { players, format }),
      this.all.has(shared) ? undefined : shared,
    );
  }

  /** Stores another season, and switches to it. */
  async add(season: Season, key = SEASONS + newId(Math.random)): Promise<void> {
    await this.#write(key, (stored) => stored, season);
    this.select(key);
  }

  /** Applies an edit to what is stored, in one transaction. Rejects, with nothing changed, if the edit throws. */
  async edit(edit: Edit, key = this.key!): Promise<void> {
    await this.#write(key, edit, this.#known.get(key)?.season);
    if (this.#host.persist !== 'off') this.#askToPersist();
  }

  remove(key: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#host.store.set(key, undefined);
      this.all.delete(key);
      this.#channel?.postMessage(key);
    });
  }

  markExported(): Promise<void> {
    const mark = { [this.key!]: { at: Date.now(), length: this.#fileLength } };
    return this.#note((notes) => ({ ...notes, exported: { ...notes.exported, ...mark } }));
  }

  /** Once a visit, as Firefox puts the question to the user. */
  #askToPersist = (): void => {
    this.#askToPersist = () => {};
    navigator.storage?.persist?.().catch(() => {});
  };

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => {
      if (!this.current)
        this.key = [this.#notes.chosen!, ...this.all.keys()].find((key) => this.all.has(key));
      this.#host.requestUpdate();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #note(change: (notes: Notes) => Notes): Promise<void> {
    return this.#inTurn(async () => {
      this.#notes = await updateReadable(this.#host, NOTES, (stored) => change(parseNotes(stored)));
    });
  }

  #keep(key: string, text: string, season: Season): void {
    this.#known.set(key, { text, season });
    this.all.set(key, season);
  }

  /** Takes up stored text. Throws if it cannot be read. */
  #read(key: string, text: unknown): void {
    const known = this.#known.get(key);
    this.#keep(
      key,
      text as string,
      known && known.text === text ? known.season : parseSeason(text as string),
    );
  }

  /** `fallback` is edited where nothing readable is stored, so a leg is kept even if another tab deleted its season. */
  #write(key: string, edit: Edit, fallback?: Season): Promise<void> {
    return this.#inTurn(async () => {
      let refusal: unknown;
      await updateReadable(this.#host, key, (stored) => {
        if (stored !== undefined) this.#read(key, stored);
        try {
          const season = edit(this.all.get(key) ?? fallback!, contextNow());
          const text = serialiseWith(season, lineOf);
          this.#keep(key, text, season);
          return text;
        } catch (error) {
          refusal = error;
          return stored;
        }
      });
      if (refusal) throw refusal;
      this.#channel?.postMessage(key);
    });
  }
}
