import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { computerThrow, type Landing } from '../../../core/darts/coach/opponent.ts';
import type { Turn } from './coach.ts';

const DART_MS = 800;

/** Throws the computer's darts at a person's pace, whenever `due` gives a turn of an opponent's. */
export class ComputerPlayer implements ReactiveController {
  readonly #due: () => Turn | undefined;
  readonly #onDart: (landing: Landing) => void;
  readonly #host: ReactiveControllerHost & Node;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveControllerHost & Node,
    due: () => Turn | undefined,
    onDart: (landing: Landing) => void,
  ) {
    this.#host = host;
    this.#due = due;
    this.#onDart = onDart;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#host.isConnected && this.#due()?.opponent)
      this.#timer ??= setTimeout(() => {
        const turn = this.#due();
        this.#timer = undefined;
        if (turn?.opponent) this.#onDart(computerThrow(turn, turn.opponent.sigma, Math.random));
      }, DART_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
