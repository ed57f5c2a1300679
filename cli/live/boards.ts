import { randomUUID } from 'node:crypto';
import type { Doc, Map as YMap } from 'yjs';
import { HEARTBEAT_MS, type Board } from '../../core/live/messages.ts';

/** Visits that come together go to each watcher in one message. */
const GATHER_MS = 25;
/** In heartbeats. */
const SILENCE_OF_A_DEAD_SERVER = 4;

/** The boards in a shared document. Only servers write there, so only a scorer can show one, and only its own. */
export class Boards {
  readonly #document: Doc;
  readonly #shared: YMap<{ server: string; board: Board }>;
  /** Each server counts up here. That also has servers compare notes, after losing Redis. */
  readonly #heartbeats: YMap<number>;
  readonly #server = randomUUID();
  readonly #own = new Map<string, Board>();
  readonly #silences = new Map<string, { heartbeat?: number; beats: number }>();
  readonly #beating = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #gathering?: NodeJS.Timeout;

  constructor(document: Doc) {
    this.#document = document;
    this.#shared = document.getMap('boards');
    this.#heartbeats = document.getMap('servers');
  }

  /** With no board, the scorer has gone. */
  show(id: string, board?: Board): void {
    if (board) this.#own.set(id, board);
    else if (!this.#own.delete(id)) return;
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#publish();
    }, GATHER_MS);
  }

  close(): void {
    clearInterval(this.#beating);
    clearTimeout(this.#gathering);
    this.#own.clear();
    this.#publish();
  }

  #publish(): void {
    const server = this.#server;
    this.#document.transact(() => {
      for (const [id, shown] of this.#shared)
        if (shown.server === server && !this.#own.has(id)) this.#shared.delete(id);
      for (const [id, board] of this.#own)
        if (this.#shared.get(id)?.board !== board) this.#shared.set(id, { server, board });
    });
  }

  #beat(): void {
    this.#document.transact(() => {
      this.#heartbeats.set(this.#server, (this.#heartbeats.get(this.#server) ?? 0) + 1);
      for (const server of new Set([...this.#shared.values()].map(({ server }) => server)))
        this.#listenTo(server);
      // Another server may have taken us for dead.
      this.#publish();
    });
  }

  #listenTo(server: string): void {
    const heartbeat = this.#heartbeats.get(server);
    const last = this.#silences.get(server);
    const beats = last && last.heartbeat === heartbeat ? last.beats + 1 : 0;
    this.#silences.set(server, { heartbeat, beats });
    if (beats < SILENCE_OF_A_DEAD_SERVER) return;
    for (const [id, shown] of this.#shared) if (shown.server === server) this.#shared.delete(id);
  }
}
