import type { ReactiveController } from 'lit';
import { FACE_COUNT } from '../../../core/mahjongg/tiles.ts';
import { tileArt, type TileSet } from '../art/tile-sets.ts';

const FACES_AT_A_TIME = 6;

/** Draws the faces of a set while the page waits for the first deal, a few at a time so as not to hold that up. */
export class FaceDrawer implements ReactiveController {
  #next = 0;
  #timer?: ReturnType<typeof setTimeout>;

  start(set: TileSet): void {
    clearTimeout(this.#timer);
    this.#next = 0;
    this.#drawSoon(set);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #drawSoon(set: TileSet): void {
    if (this.#next === FACE_COUNT) return;
    this.#timer = setTimeout(() => {
      const end = Math.min(this.#next + FACES_AT_A_TIME, FACE_COUNT);
      while (this.#next < end) tileArt(set, this.#next++);
      this.#drawSoon(set);
    });
  }
}
