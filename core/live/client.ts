import { Refusal } from '../refusal.ts';
import { seasonFromJson } from '../season/file/parse.ts';
import { changesBetween } from '../season/patch.ts';
import type { Season } from '../season/types.ts';
import { Connection, type SocketClass } from './connection.ts';
import type { LiveLink } from './link.ts';
import { CLOSED, type Answer, type Board, type Device } from './messages.ts';
import { nightIn, SharedBoards } from './shared-boards.ts';
import { SharedSeason } from './shared-season.ts';
import { unsentOf } from './unsent.ts';

/** `wrongKey` is final. From any other, the client goes on trying. */
export type LiveStatus = 'connecting' | 'live' | 'unreachable' | 'full' | 'wrongKey';

const RECONNECT_MS = 1000;
const RESEND_MS = 5000;

const ENDINGS: Record<number, LiveStatus> = { [CLOSED.wrongKey]: 'wrongKey', [CLOSED.full]: 'full' };

/** A device's side of a served season. It is told what the device holds, and sees that the server gets it. */
export class LiveClient {
  status: LiveStatus = 'connecting';
  /** As last known to be on a server's disk. */
  served?: Season;
  /** By number. While the server is out of reach, as they last stood. */
  boards: Board[] = [];
  /** The cup whose ties are being called to the boards. */
  cupId?: string;
  /** How many of this device's records are not known to be on a server's disk; `null` before that can be told. */
  unsent: number | null = null;
  /** Why the server does not take them, or why its own cannot be read: an `Answer`'s fault. */
  fault?: string;

  readonly #link: LiveLink;
  readonly #Socket: SocketClass;
  readonly #onChange: () => void;
  #connection?: Connection;
  #own?: { season: Season; device: Device };
  #board?: Board;
  #isAwaitingAnswer = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(link: LiveLink, Socket: SocketClass, onChange: () => void) {
    this.#link = link;
    this.#Socket = Socket;
    this.#onChange = onChange;
    this.#connect();
  }

  /** Says what this device now holds. */
  hold(season: Season, device: Device): void {
    if (season === this.#own?.season && device.name === this.#own.device.name) return;
    this.#own = { season, device };
    this.#sendRecords();
    this.#onChange();
  }

  showBoard(board: Board): void {
    if (JSON.stringify(board) === JSON.stringify(this.#board)) return;
    this.#board = board;
    this.#sendBoard();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#connection?.close();
    this.#connection = undefined;
  }

  #connect(): void {
    this.#connection = new Connection(this.#link, this.#Socket, {
      onSynced: () => {
        this.status = 'live';
        this.#sendBoard();
        readNight();
        this.#readSeason(season);
      },
      onAnswer: (answer) => this.#hear(answer),
      onUnreachable: () => this.#setStatus('unreachable'),
      onEnd: (code) => this.#end(ENDINGS[code] ?? 'unreachable'),
    });
    const { document } = this.#connection;
    const readNight = (): void => {
      this.cupId = nightIn(document).get('cup');
      this.boards = boards.all;
      this.#onChange();
    };
    const season = new SharedSeason(document, () => this.status === 'live' && this.#readSeason(season));
    const boards = new SharedBoards(document, readNight);
    nightIn(document).observe(readNight);
  }

  #end(status: LiveStatus): void {
    this.#connection = undefined;
    this.#isAwaitingAnswer = false;
    clearTimeout(this.#timer);
    if (status !== 'wrongKey')
      this.#timer = setTimeout(() => this.#connect(), status === 'full' ? RESEND_MS : RECONNECT_MS);
    this.#setStatus(status);
  }

  #setStatus(status: LiveStatus): void {
    this.status = status;
    this.#onChange();
  }

  #readSeason(shared: SharedSeason): void {
    this.#noteRefusal(() => {
      const { season } = shared;
      if (!season) return;
      // Only what is new needs checking.
      seasonFromJson(changesBetween(this.served, season));
      this.served = season;
      this.#sendRecords();
    });
    this.#onChange();
  }

  #sendRecords(): void {
    const { served } = this;
    if (!this.#own || !served) return;
    const { season, device } = this.#own;
    this.#noteRefusal(() => {
      this.unsent = null;
      const { count, parcel } = unsentOf(served, season);
      this.unsent = count;
      if (!parcel) this.fault = undefined;
      if (!parcel || this.status !== 'live' || this.#isAwaitingAnswer || this.#link.role !== 'score') return;
      this.#isAwaitingAnswer = true;
      this.#connection?.send({ type: 'records', device, patch: parcel });
    });
  }

  #hear({ fault }: Answer): void {
    this.fault = fault;
    const goOn = (): void => {
      this.#isAwaitingAnswer = false;
      this.#sendRecords();
    };
    if (fault) this.#timer = setTimeout(goOn, RESEND_MS);
    else goOn();
    this.#onChange();
  }

  #sendBoard(): void {
    if (this.#board && this.status === 'live') this.#connection?.send({ type: 'board', board: this.#board });
  }

  #noteRefusal(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault = error.code;
    }
  }
}
