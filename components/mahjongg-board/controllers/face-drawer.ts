import type { ReactiveController } from 'lit';
import { FACE_COUNT } from '../../../core/mahjongg/tiles.ts';
import { artOf } from '../art/faces.ts';

const FACES_AT_A_TIME = 6;

/** Draws the faces while the page waits for storage and the first deal, a few at a time so as to hold up neither. */
export class FaceDrawer implements ReactiveController {
  #next = 0;
  #timer?: ReturnType<typeof setTimeout>;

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
      while (this.#next < end) artOf(this.#next++);
      this.#drawSoon();
    });
  }
}
