import { LiveClient, type LiveStatus } from '../../core/live/client.ts';
import { readLink, type LinkRefusalCode } from '../../core/live/link.ts';
import type { Board } from '../../core/live/messages.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Season } from '../../core/season/types.ts';
import { Listeners } from '../shared/listeners.ts';

export type Status = LiveStatus | LinkRefusalCode | 'noLink' | 'scoringLink' | 'unreadable';

export interface Maximum {
  name: string;
  board: number;
}

const MAXIMUM_SHOWN_MS = 5000;

/** A 180 that is on this board now and was not before. A board seen for the first time has none. */
function newMaximum(board: Board, before?: Board): Maximum | undefined {
  const side = board.sides.find(({ name, visits, visitCount }) => {
    const countBefore = before?.sides.find((earlier) => earlier.name === name)?.visitCount ?? 0;
    return before && visits.at(-1) === 180 && visitCount > countBefore;
  });
  return side && { name: side.name, board: board.number };
}

/** What a watch link shows. It is only ever read. */
export class Session {
  boards: Board[] = [];
  /** For a few seconds after one is thrown. */
  maximum?: Maximum;

  readonly #listeners = new Listeners();
  #client?: LiveClient;
  #linkFault: Status = 'noLink';
  #timer?: ReturnType<typeof setTimeout>;

  get status(): Status {
    if (!this.#client) return this.#linkFault;
    return this.#client.fault && !this.season ? 'unreadable' : this.#client.status;
  }

  get season(): Season | undefined {
    return this.#client?.served;
  }

  get cupId(): string | undefined {
    return this.#client?.cupId;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  watch(address: string | undefined): void {
    this.stop();
    const link = address ? readLink(address) : undefined;
    if (!link || link instanceof Refusal) this.#linkFault = link?.code ?? 'noLink';
    // In a page for all to see, that link would let anyone score.
    else if (link.role === 'score') this.#linkFault = 'scoringLink';
    else this.#client = new LiveClient(link, WebSocket, () => this.#takeNews());
    this.#listeners.tell();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#client?.close();
    this.#client = this.maximum = undefined;
    this.boards = [];
  }

  #takeNews(): void {
    const { boards } = this.#client!;
    for (const board of boards) {
      const maximum = newMaximum(
        board,
        this.boards.find(({ device }) => device === board.device),
      );
      if (maximum) this.#celebrate(maximum);
    }
    this.boards = boards;
    this.#listeners.tell();
  }

  #celebrate(maximum: Maximum | undefined): void {
    this.maximum = maximum;
    clearTimeout(this.#timer);
    if (maximum) this.#timer = setTimeout(() => this.#celebrate(undefined), MAXIMUM_SHOWN_MS);
    else this.#listeners.tell();
  }
}
