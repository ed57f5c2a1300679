import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { FACE_COUNT } from '../../../core/mahjongg/tiles.ts';
import { tileArt, type TileSet } from '../art/tile-sets.ts';

const FACES_AT_A_TIME = 6;

interface Needs {
  host: ReactiveControllerHost;
  tileSet(): TileSet;
}

/** Draws the faces while the page waits for storage and the first deal, a few at a time so as not to hold those up. */
export class FaceDrawer implements ReactiveController {
  readonly #needs: Needs;
  #next = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostConnected(): void {
    this.#drawSoon();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #drawSoon(): void {
    if (this.#next === FACE_COUNT) return;
    this.#timer = setTimeout(() => {
      const end = Math.min(this.#next + FACES_AT_A_TIME, FACE_COUNT);
      while (this.#next < end) tileArt(this.#needs.tileSet(), this.#next++);
      this.#drawSoon();
    });
  }
}
