import type { LocalTime } from '../types.ts';
import type { Entrant } from './legs.ts';
import type { Mark } from './types.ts';

const BOARD_SIZE = 10;

/** A top ten. Marks come in order of play, so a new one goes above its equals. */
export class Board {
  readonly marks: Mark[] = [];
  readonly #sign: number;

  /** -1 where fewer is better. */
  constructor(sign = 1) {
    this.#sign = sign;
  }

  admits(value: number | null): value is number {
    const last = this.marks[BOARD_SIZE - 1];
    return !!value && (!last || (value - last.value) * this.#sign >= 0);
  }

  offer({ id, name }: Entrant, value: number | null, played: LocalTime): void {
    if (!this.admits(value)) return;
    const place = this.marks.filter((mark) => (mark.value - value) * this.#sign > 0).length;
    this.marks.splice(place, 0, { id, name, value, played });
    this.marks.splice(BOARD_SIZE);
  }
}
