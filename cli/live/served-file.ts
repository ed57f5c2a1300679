import { statSync, unwatchFile, watchFile } from 'node:fs';
import type { Doc } from 'yjs';
import type { Answer, Device } from '../../core/live/messages.ts';
import { headerOf, SharedSeason } from '../../core/live/shared-season.ts';
import { Refusal } from '../../core/refusal.ts';
import { differenceOf } from '../../core/season/difference.ts';
import { sameJson } from '../../core/season/edits/revise.ts';
import { seasonFromJson } from '../../core/season/file/parse.ts';
import { listsOf } from '../../core/season/lists.ts';
import { mergeSeasons, shareOrigin } from '../../core/season/merge/merge.ts';
import { changesBetween } from '../../core/season/patch.ts';
import type { Season } from '../../core/season/types.ts';
import { writeSeason } from '../changes/change.ts';
import { withLock } from '../changes/lock.ts';
import { DataError, messageOf } from '../errors.ts';
import { realPath } from '../files.ts';
import { readSeason } from '../season-file.ts';
import { warn } from '../terminal.ts';
import { noteDeliveries, type Delivery } from './deliveries.ts';

interface Parcel {
  device: Device;
  patch: Season;
  answer(answer: Answer): void;
}

/** Asking works on network drives too, and for a file that is replaced rather than changed. */
const POLL_MS = 200;
const RETRY_MS = 3000;

const merged = (ours: Season, theirs: Season): Season => mergeSeasons(ours, theirs).season;

/** A field that is in no list is merged whole, so a device could overwrite it and leave no trace. */
const recordsOnly = (patch: Season): Season =>
  ({ ...headerOf(patch), ...Object.fromEntries(listsOf(patch)) }) as Season;

/**
 * Keeps a season file and its shared document alike. Nothing goes into the document before it is on disk, so
 * whatever a device finds there is safe.
 */
export class ServedFile {
  readonly #path: string;
  readonly #shared: SharedSeason;
  #onDisk?: { season: Season; signature: string };
  #parcels: Parcel[] = [];
  #lastRound = Promise.resolve();
  #isRoundQueued = false;
  #lastFault?: string;
  #retry?: NodeJS.Timeout;

  /** Throws if the file cannot be read. */
  constructor(path: string, document: Doc) {
    this.#path = path;
    this.#shared = new SharedSeason(document, this.#queueRound);
    this.#publish(this.#read());
    watchFile(path, { interval: POLL_MS }, this.#queueRound);
    this.#queueRound();
  }

  get season(): Season {
    return this.#onDisk!.season;
  }

  /** Checks a device's records as a file's would be, and answers once they are on disk. */
  receive(device: Device, data: unknown): Promise<Answer> {
    return new Promise((answer) => {
      try {
        const patch = recordsOnly(seasonFromJson(data));
        if (!shareOrigin(this.season, patch)) throw new Refusal('otherOrigin');
        this.#parcels.push({ device, patch, answer });
        this.#queueRound();
      } catch (error) {
        answer({ fault: error instanceof Refusal ? error.code : 'damaged' });
      }
    });
  }

  async close(): Promise<void> {
    unwatchFile(this.#path, this.#queueRound);
    await this.#lastRound;
    clearTimeout(this.#retry);
  }

  /** All that arrives during one write shares the next. */
  readonly #queueRound = (): void => {
    if (this.#isRoundQueued) return;
    this.#isRoundQueued = true;
    this.#lastRound = this.#lastRound.then(async () => {
      // Lets the sockets be heard between two writes.
      await new Promise(setImmediate);
      this.#isRoundQueued = false;
      await this.#round(this.#parcels.splice(0));
    });
  };

  async #round(parcels: Parcel[]): Promise<void> {
    clearTimeout(this.#retry);
    let answer: Answer = {};
    try {
      const onDisk = this.#read();
      if (parcels.length || !sameJson(onDisk, this.#withShared(onDisk)))
        await withLock(realPath(this.#path), (confirm) => this.#write(parcels, confirm));
      this.#publish(this.season);
      this.#lastFault = undefined;
    } catch (error) {
      answer = { fault: 'notWritten' };
      if (messageOf(error) !== this.#lastFault)
        warn(`${messageOf(error)} The devices keep their legs meanwhile.`);
      this.#lastFault = messageOf(error);
      this.#retry = setTimeout(this.#queueRound, RETRY_MS);
    }
    for (const parcel of parcels) parcel.answer(answer);
  }

  async #write(parcels: Parcel[], confirm: () => void): Promise<void> {
    const onDisk = this.#read();
    let season = this.#withShared(onDisk);
    const deliveries: Delivery[] = [];
    for (const { device, patch } of parcels) {
      const before = season;
      season = merged(before, patch);
      if (!sameJson(before, season))
        deliveries.push({ device, at: Date.now(), difference: differenceOf(before, season) });
    }
    if (sameJson(onDisk, season)) return;
    await writeSeason(this.#path, season, () => {
      confirm();
      noteDeliveries(this.#path, deliveries);
    });
    this.#onDisk = { season, signature: this.#signature() };
  }

  /** The document has more than the file when another server has sent it, or an old copy has been put back. */
  #withShared(season: Season): Season {
    const shared = this.#shared.season;
    if (!shared) return season;
    if (!shareOrigin(season, shared))
      throw new DataError(
        `${this.#path} is no longer the season being served. Put that back, or start serve again.`,
      );
    const all = merged(season, shared);
    seasonFromJson(changesBetween(season, all));
    return all;
  }

  /** Another server's revisions may have come in during the write, and must not be put back to ours. */
  #publish(season: Season): void {
    this.#shared.publish(this.#withShared(season));
  }

  #signature(): string {
    const stats = statSync(this.#path, { throwIfNoEntry: false });
    return [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join();
  }

  #read(): Season {
    const signature = this.#signature();
    if (signature !== this.#onDisk?.signature) this.#onDisk = { season: readSeason(this.#path), signature };
    return this.season;
  }
}
