import { seenAt } from '../fit.ts';
import type { Session } from '../session.ts';
import type { Picker } from './picker.ts';

export const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

interface Needs {
  session: Session;
  picker: Pick<Picker, 'tries'>;
  isTurned(): boolean;
  /** What has the focus within the board, if anything has. */
  focused(): Element | null;
  /** Gives the focus to the cursor's tile, once that is drawn. */
  focus(): void;
}

/** Where the keyboard is on the board. */
export class Cursor {
  readonly #needs: Needs;
  #lastTile = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
    const { session, picker } = needs;
    picker.tries.add((tile) => session.position.free.includes(tile) && (this.#lastTile = tile));
  }

  /** Brings the focus to a tile whose place was typed, unless the focus is elsewhere on the page. */
  follow(): void {
    if (this.#needs.focused()) this.#needs.focus();
  }

  /** The free tile that the arrows start from and Tab stops at: the last one used, or the nearest to it. */
  get tile(): number | undefined {
    return this.#nearest(Math.hypot, this.#lastTile);
  }

  /** Left and right go through all the free tiles in reading order; up and down go to the nearest that way. */
  step(arrow: string): void {
    const forward = arrow === 'ArrowRight' || arrow === 'ArrowDown' ? 1 : -1;
    const inReadingOrder = (dx: number, dy: number): number => {
      const ahead = (dy * 1000 + dx) * forward;
      return ahead > 0 ? ahead : ahead + 1e7;
    };
    const vertically = (dx: number, dy: number): number =>
      dy * forward > 0 ? Math.abs(dy) + 2 * Math.abs(dx) : Infinity;
    const distance = arrow === 'ArrowUp' || arrow === 'ArrowDown' ? vertically : inReadingOrder;
    const from = this.tile;
    // The first arrow only shows where the cursor is.
    const isShown = this.#needs.focused()?.matches('.tile');
    if (from !== undefined) this.#lastTile = (isShown ? this.#nearest(distance, from) : from) ?? from;
    this.#needs.focus();
  }

  #nearest(distance: (dx: number, dy: number) => number, from: number): number | undefined {
    const { session, isTurned } = this.#needs;
    const [{ slots }, turned] = [session.game.layout, isTurned()];
    const [x, y] = seenAt(slots[from] ?? slots[0], turned);
    let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
    for (const tile of session.position.free) {
      const [tileX, tileY] = seenAt(slots[tile], turned);
      const away = distance(tileX - x, tileY - y);
      if (away < least) [nearest, least] = [tile, away];
    }
    return nearest;
  }
}
