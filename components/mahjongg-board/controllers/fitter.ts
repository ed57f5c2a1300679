import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Slot } from '../../../core/mahjongg/types.ts';
import { fitBoard, needsTurning, type Fit } from '../fit.ts';
import { windowOf } from '../page.ts';

interface Needs {
  host: ReactiveControllerHost;
  /** The box that the board lies in. */
  room(): HTMLElement | null;
  slots(): readonly Slot[];
  turn(): boolean | null;
}

/** Keeps the board fitted to the room that the table leaves it. */
export class Fitter implements ReactiveController {
  readonly #needs: Needs;
  #observer?: ResizeObserver;
  #observed?: Element;
  #size?: [width: number, height: number];
  /** With any panel under the board, so that the board does not turn round when one comes up. */
  #tableHeight = 0;
  #last?: { inputs: unknown[]; fit: Fit };

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  /** Undefined until the room has been drawn and measured. The same object for as long as it holds. */
  get fit(): Fit | undefined {
    if (!this.#size) return undefined;
    const [slots, turn, size] = [this.#needs.slots(), this.#needs.turn(), this.#size];
    const inputs = [slots, turn, size];
    if (!this.#last?.inputs.every((input, index) => input === inputs[index]))
      this.#last = {
        inputs,
        fit: fitBoard(slots, ...size, turn ?? needsTurning(slots, size[0], this.#tableHeight)),
      };
    return this.#last.fit;
  }

  /** The room's, in pixels. */
  get size(): [width: number, height: number] {
    return this.#size ?? [0, 0];
  }

  get isTurned(): boolean {
    return !!this.fit?.turned;
  }

  hostUpdated(): void {
    const room = this.#needs.room();
    if (room === this.#observed) return;
    this.hostDisconnected();
    if (!room?.isConnected) return;
    const measure = (): void => {
      if (room.clientWidth === this.#size?.[0] && room.clientHeight === this.#size[1]) return;
      this.#size = [room.clientWidth, room.clientHeight];
      this.#tableHeight = room.parentElement!.clientHeight;
      this.#needs.host.requestUpdate();
    };
    this.#observed = room;
    this.#observer = new (windowOf(room).ResizeObserver)(measure);
    this.#observer.observe(room);
    // At once as well, so that the tiles are in place by the time the element is ready.
    measure();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observed = undefined;
  }
}
