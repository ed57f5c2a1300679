import type { ReactiveController } from 'lit';
import { fitBoard, type Fit } from '../fit.ts';
import type { MahjonggBoard } from '../mahjongg-board.ts';

/** Keeps the board fitted to the room that the table leaves it. */
export class Fitter implements ReactiveController {
  readonly #host: MahjonggBoard;
  #observer?: ResizeObserver;
  #room?: Element | null;
  #size = [0, 0];
  #fit?: Fit;
  #fittedFor: unknown[] = [];

  constructor(host: MahjonggBoard) {
    this.#host = host;
    host.addController(this);
  }

  get fit(): Fit {
    const { play, settings } = this.#host;
    const inputs = [play.game.layout.slots, this.#size[0], this.#size[1], settings.turn] as const;
    if (inputs.some((input, index) => input !== this.#fittedFor[index])) this.#fit = fitBoard(...inputs);
    this.#fittedFor = [...inputs];
    return this.#fit!;
  }

  hostUpdated(): void {
    const room = this.#host.renderRoot.querySelector('.room');
    if (room === this.#room || !this.#host.isConnected) return;
    this.hostDisconnected();
    this.#room = room;
    if (!room) return;
    const measure = (): void => {
      this.#size = [room.clientWidth, room.clientHeight];
      this.#host.requestUpdate();
    };
    this.#observer = new ResizeObserver(measure);
    this.#observer.observe(room);
    // At once as well, so that the tiles are in place by the time the element is ready.
    measure();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#room = undefined;
  }
}
