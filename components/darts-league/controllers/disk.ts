// Keeps a file on disk up to date, where the browser can, and takes in what `dartmgr` has written there.
import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import type { ReactiveControllerHost } from 'lit';
import { fileStem } from '../../../core/report/content/wording.ts';
import { differenceOf } from '../../../core/season/difference.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import type { Season } from '../../../core/season/types.ts';
import { readSeasonFile } from '../../season/files/read-file.ts';
import type { DeskContext } from '../context.ts';
import { isNoChange } from '../session.ts';
import { mergeCopy } from './files.ts';

/** What TypeScript's own types lack of the File System Access API. */
interface Handle extends FileSystemFileHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

/** Under its season's key. */
interface StoredHandle {
  version: 1;
  handle: Handle;
}

interface Pickers {
  showSaveFilePicker(options: { suggestedName: string }): Promise<Handle>;
  showOpenFilePicker(): Promise<Handle[]>;
}

const pickers = globalThis as unknown as Pickers;
const WRITING = { mode: 'readwrite' } as const;
/** Nothing tells a page that a file has changed. */
const LOOK_EVERY_MS = 2000;

export interface KeptFile {
  name: string;
  /** `paused` until the user lets the page write it again, as browsers ask at each visit. */
  status: 'saving' | 'kept' | 'paused' | 'failed';
  error?: unknown;
}

interface Link extends KeptFile {
  handle: Handle;
  /** The season that the file held, and the file's stamp, when the two last agreed. */
  agreed?: { season: Season; stamp: string };
  /** The stamp of the file that was last taken in, so that its conflicts are told once. */
  mergedStamp?: string;
}

const stampOf = ({ lastModified, size }: File): string => `${lastModified}/${size}`;

const lacksAnyOf = (copy: Season, other: Season): boolean =>
  !isNoChange(differenceOf(copy, mergeSeasons(copy, other).season));

export class Disk {
  readonly #desk: DeskContext;
  readonly #isStoring: () => boolean;
  /** By the season's key. `null` where it has none. */
  readonly #links = new Map<string, Link | null>();
  #database?: UseStore;
  #round: Promise<void> = Promise.resolve();

  constructor(needs: { host: ReactiveControllerHost; desk: DeskContext; isStoring(): boolean }) {
    this.#desk = needs.desk;
    this.#isStoring = needs.isStoring;
    if (!this.isPossible) return;
    let timer: ReturnType<typeof setInterval>;
    needs.desk.seasons.subscribe(() => void this.sync());
    needs.host.addController({
      hostConnected: () => (timer = setInterval(() => document.hidden || this.sync(), LOOK_EVERY_MS)),
      hostDisconnected: () => clearInterval(timer),
    });
  }

  get isPossible(): boolean {
    return 'showSaveFilePicker' in window;
  }

  /** That of the league on show. */
  get file(): KeptFile | undefined {
    return this.#link;
  }

  keepNew(): Promise<void> {
    const suggestedName = `${fileStem(this.#desk.seasons.current!.settings.title) || 'league'}.season.json`;
    return this.#keep(() => pickers.showSaveFilePicker({ suggestedName }));
  }

  /** Not through the picker for saving, which would empty the file. */
  keepExisting(): Promise<void> {
    return this.#keep(async () => {
      const [handle] = await pickers.showOpenFilePicker();
      await handle.requestPermission(WRITING);
      return handle;
    });
  }

  async resume(): Promise<void> {
    await this.#link?.handle.requestPermission(WRITING);
    await this.sync();
  }

  /** The file stays as it is. */
  async stop(): Promise<void> {
    const key = this.#desk.seasons.key!;
    this.#links.set(key, null);
    this.#desk.requestUpdate();
    await this.#withHandles((handles) => del(key, handles));
  }

  /** One round at a time, so that no write overtakes another. */
  sync(): Promise<void> {
    return (this.#round = this.#round.then(() => this.#syncNow()));
  }

  get #link(): Link | undefined {
    return this.#links.get(this.#desk.seasons.key ?? '') ?? undefined;
  }

  /** A handle is no JSON, so the store cannot hold it. If it is lost, the desk only asks for the file again. */
  async #withHandles<Result>(work: (handles: UseStore) => Promise<Result>): Promise<Result | undefined> {
    if (!this.#isStoring()) return undefined;
    try {
      return await work((this.#database ??= createStore('taproom-files', 'handles')));
    } catch {
      return (this.#database = undefined);
    }
  }

  async #keep(pick: () => Promise<Handle>): Promise<void> {
    const key = this.#desk.seasons.key!;
    try {
      const handle = await pick();
      this.#links.set(key, { handle, name: handle.name, status: 'saving' });
      await this.#withHandles((handles) => set(key, { version: 1, handle } satisfies StoredHandle, handles));
      await this.sync();
    } catch (error) {
      if ((error as Error).name !== 'AbortError') this.#desk.notices.show('file', this.#desk.explain(error));
    }
  }

  async #syncNow(): Promise<void> {
    const { key } = this.#desk.seasons;
    if (key && !this.#links.has(key)) {
      const stored = await this.#withHandles((handles) => get<StoredHandle>(key, handles));
      const handle = stored?.version === 1 && stored.handle;
      if (!this.#links.has(key))
        this.#links.set(key, handle ? { handle, name: handle.name, status: 'saving' } : null);
    }
    const link = this.#link;
    if (!link) return;
    const before = `${link.status} ${link.error}`;
    try {
      const isAllowed = (await link.handle.queryPermission(WRITING)) === 'granted';
      link.status = isAllowed ? await this.#exchange(link) : 'paused';
    } catch (error) {
      Object.assign(link, { status: 'failed', error });
    }
    if (`${link.status} ${link.error}` !== before) this.#desk.requestUpdate();
  }

  /** Throws, and writes nothing, if the file is damaged or holds another season. */
  async #exchange(link: Link): Promise<'kept' | 'saving'> {
    const { seasons } = this.#desk;
    const file = await link.handle.getFile();
    const isAsLeft = link.agreed?.stamp === stampOf(file);
    const theirs = isAsLeft || !file.size ? undefined : await readSeasonFile(file);
    // Another league may have come on show during any wait.
    if (this.#link !== link) return 'saving';
    if (theirs && link.mergedStamp !== stampOf(file)) await mergeCopy(this.#desk, theirs, link.name);
    link.mergedStamp = stampOf(file);
    if (this.#link !== link) return 'saving';

    const [season, text] = [seasons.current!, seasons.fileText!];
    const isBehind = theirs ? lacksAnyOf(theirs, season) : !isAsLeft || link.agreed!.season !== season;
    link.agreed = isBehind ? undefined : { season, stamp: stampOf(file) };
    if (!isBehind) return 'kept';

    // The stream fills a copy, which replaces the file when it is closed: so look once more before that.
    const stream = await link.handle.createWritable();
    await stream.write(text);
    if (stampOf(await link.handle.getFile()) !== stampOf(file)) {
      await stream.abort();
      return 'saving';
    }
    await stream.close();
    const written = await link.handle.getFile();
    if ((await written.text()) === text) link.agreed = { season, stamp: stampOf(written) };
    return 'kept';
  }
}
