import { layouts } from '../../core/mahjongg/layouts.ts';
import type { Board, Layout, Slot } from '../../core/mahjongg/types.ts';

export const COLUMNS = 'ABCDEFGHIJKLMNO';

/** Labels leave out A, H and N, which are also commands, and I and O, which look like digits. */
const LABELS = [...'BCDEFGJKLM'].flatMap((letter) => [...'1234567890'].map((digit) => letter + digit));

/** In half tiles, the Turtle's nine rows. The fifth is the half row. */
export const TURTLE_ROWS = [0, 2, 4, 6, 7, 8, 10, 12, 14];

const turtlePlace = ([x, y]: Slot): string => COLUMNS[Math.ceil(x / 2)] + (TURTLE_ROWS.indexOf(y) + 1);

/**
 * What to type for each tile: on the Turtle its column and row, elsewhere a label that a tile gets on coming free
 * and keeps while it is.
 */
export class Places {
  isTurtle = false;
  #names: (string | undefined)[] = [];

  /** Starts afresh, for another game. */
  reset({ slots }: Layout): void {
    this.isTurtle = String(slots) === String(layouts.turtle.slots);
    this.#names = this.isTurtle ? slots.map(turtlePlace) : [];
  }

  relabel(free: readonly number[]): void {
    if (this.isTurtle) return;
    const names = this.#names.map((name, tile) => (free.includes(tile) ? name : undefined));
    const unused = LABELS.filter((label) => !names.includes(label));
    for (const tile of free) names[tile] ??= unused.shift();
    this.#names = names;
  }

  of(tile: number): string {
    return this.#names[tile] ?? '';
  }

  /** The top tile of a place, or -1. Slots are in order of level. */
  tileAt(place: string, board: Board): number {
    return this.#names.findLastIndex((name, tile) => name === place && board[tile] !== null);
  }
}
