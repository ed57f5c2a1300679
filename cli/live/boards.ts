import { randomUUID } from 'node:crypto';
import type { Doc, Map as YMap } from 'yjs';
import { HEARTBEAT_MS, type Board } from '../../core/live/messages.ts';
import { boardTextsIn } from '../../core/live/shared-boards.ts';

/** Visits that come together go to each watcher in one message. */
const GATHER_MS = 50;
/** In heartbeats. */
const SILENCE_OF_A_DEAD_SERVER = 4;

const keyOf = (server: string, connection: string): string => `${server} ${connection}`;
const serverOf = (key: string): string => key.split(' ')[0];

/** The boards in a shared document. Only servers write there, so only a scorer can show one. */
export class Boards {
  readonly #document: Doc;
  readonly #shared: YMap<string>;
  /** Each server counts up here. That also has servers compare notes, after losing Redis. */
  readonly #heartbeats: YMap<number>;
  readonly #server = randomUUID();
  /** This server's part of what is shared. */
  readonly #own = new Map<string, string>();
  readonly #silences = new Map<string, { heartbeat?: number; beats: number }>();
  readonly #beating = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #gathering?: NodeJS.Timeout;

  constructor(document: Doc) {
    this.#document = document;
    this.#shared = boardTextsIn(document);
    this.#heartbeats = document.getMap('servers');
  }

  /** With no board, the scorer has gone. */
  show(connection: string, board: Board | undefined): void {
    const key = keyOf(this.#server, connection);
    if (board) this.#own.set(key, JSON.stringify(board));
    else if (!this.#own.delete(key)) return;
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
    this.#document.transact(() => {
      for (const key of this.#keysOf(this.#server)) if (!this.#own.has(key)) this.#shared.delete(key);
      for (const [key, text] of this.#own) if (this.#shared.get(key) !== text) this.#shared.set(key, text);
    });
  }

  #beat(): void {
    this.#document.transact(() => {
      this.#heartbeats.set(this.#server, (this.#heartbeats.get(this.#server) ?? 0) + 1);
      for (const server of new Set([...this.#shared.keys()].map(serverOf))) this.#listenTo(server);
      // Another server may have taken us for dead.
      this.#publish();
    });
  }

  #listenTo(server: string): void {
    const heartbeat = this.#heartbeats.get(server);
    const last = this.#silences.get(server);
    const beats = last && last.heartbeat === heartbeat ? last.beats + 1 : 0;
    this.#silences.set(server, { heartbeat, beats });
    if (beats >= SILENCE_OF_A_DEAD_SERVER) for (const key of this.#keysOf(server)) this.#shared.delete(key);
  }

  #keysOf(server: string): string[] {
    return [...this.#shared.keys()].filter((key) => serverOf(key) === server);
  }
}
