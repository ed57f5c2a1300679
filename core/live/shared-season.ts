// A season in a Yjs document: the latest revision of each record, as some server has it on disk. Yjs only carries
// them. Which revision is the latest is for our own merge to say, as it is between files.
import type { Doc, Map as YMap } from 'yjs';
import { groupBy } from '../group-by.ts';
import { sameJson, withEntries } from '../season/edits/revise.ts';
import { listsOf } from '../season/lists.ts';
import type { Entry, Season } from '../season/types.ts';

const HEADER = 'header';

const prefixOf = (list: string): string => `${encodeURIComponent(list)}/`;
const listOf = (key: string): string => decodeURIComponent(key.slice(0, key.indexOf('/')));

/** All of a season that is in no list. */
export const headerOf = ({
  type,
  version,
  origins,
  settings,
}: Season): Omit<Season, 'players' | 'links' | 'games'> => ({
  type,
  version,
  origins,
  settings,
});

export class SharedSeason {
  readonly #document: Doc;
  /** JSON texts, under `HEADER` and `LIST/ID`. */
  readonly #texts: YMap<string>;
  /** Unchanged records stay the very same objects, which spares comparing them. */
  readonly #parsed = new Map<string, unknown>();
  readonly #lists = new Map<string, Entry[]>(['players', 'links', 'games'].map((name) => [name, []]));
  /** The keys that have changed since `#season` was made, so that a leg costs little however long the season. */
  readonly #changed: Set<string>;
  #season?: Season;

  /** `onChange` tells of what came from elsewhere. */
  constructor(document: Doc, onChange: () => void) {
    this.#document = document;
    this.#texts = document.getMap('records');
    this.#changed = new Set(this.#texts.keys());
    this.#texts.observe(({ keysChanged }, { local }) => {
      if (local) return;
      for (const key of keysChanged) {
        this.#parsed.delete(key);
        this.#changed.add(key);
      }
      onChange();
    });
  }

  /** Not yet checked: check whatever is taken from it. `undefined` while the document is empty. */
  get season(): Season | undefined {
    if (!this.#changed.size || !this.#texts.has(HEADER)) return this.#season;
    this.#changed.delete(HEADER);
    for (const [list, keys] of groupBy([...this.#changed], listOf)) {
      const entries = keys.map((key) => this.#valueAt(key) as Entry);
      this.#lists.set(list, withEntries(this.#lists.get(list) ?? [], entries));
    }
    this.#changed.clear();
    return (this.#season = { ...(this.#valueAt(HEADER) as Season), ...Object.fromEntries(this.#lists) });
  }

  /** For a server, once this season is on its disk. */
  publish(season: Season): void {
    this.#document.transact(() => {
      this.#put(HEADER, headerOf(season));
      for (const [list, entries] of listsOf(season)) {
        const prefix = prefixOf(list);
        for (const entry of entries) this.#put(prefix + entry.id, entry);
      }
    });
  }

  #valueAt(key: string): unknown {
    if (!this.#parsed.has(key) && this.#texts.has(key))
      this.#parsed.set(key, JSON.parse(this.#texts.get(key)!));
    return this.#parsed.get(key);
  }

  #put(key: string, value: unknown): void {
    if (this.#valueAt(key) === value) return;
    if (!sameJson(this.#valueAt(key), value)) this.#texts.set(key, JSON.stringify(value));
    this.#parsed.set(key, value);
    this.#changed.add(key);
  }
}
