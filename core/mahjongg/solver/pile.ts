import { blockersOf } from '../geometry.ts';
import type { Slot } from '../types.ts';

// A tile's load packs three counts into one number: the tiles above it, at its left and at its right.
// It is negative once the tile is taken.
const ABOVE = 1 << 16;
const LEFT = 1 << 8;
const RIGHT = 1;

const bearsNothing = (load: number): boolean => load < LEFT || (load < ABOVE && !(load & (LEFT - 1)));

/** A moment that a pile can go back to. */
export interface Mark {
  readonly loads: readonly number[];
  readonly count: number;
}

/** The board that the searches play on. It is changed in place, and taking a tile touches only its neighbours. */
export class Pile {
  readonly size: number;
  readonly #taken: number[];
  #count = 0;
  #loads: number[];
  readonly #full: Mark;
  /** For each tile, those that it blocks, each followed by the load that it puts on them. */
  readonly #burdens: number[][];

  constructor(slots: readonly Slot[]) {
    this.size = slots.length;
    this.#taken = [...slots.keys()];
    this.#burdens = Array.from(slots, () => []);
    const blockers = slots.map((_, tile) => blockersOf(slots, tile));
    this.#loads = Array.from(blockers, ({ above, left, right }, tile) => {
      const bear = (others: number[], load: number): number => {
        for (const other of others) this.#burdens[other].push(tile, load);
        return load * others.length;
      };
      // A tile that lies on another of those above goes before that one, so it need not be counted.
      const nearest = above.filter((high) => !above.some((low) => blockers[low].above.includes(high)));
      return bear(nearest, ABOVE) + bear(left, LEFT) + bear(right, RIGHT);
    });
    this.#full = this.mark();
  }

  /** How many tiles are taken. */
  get count(): number {
    return this.#count;
  }

  get isCleared(): boolean {
    return this.#count === this.size;
  }

  /** The tiles taken, in order. */
  get taken(): number[] {
    return this.#taken.slice(0, this.#count);
  }

  has(tile: number): boolean {
    return this.#loads[tile] >= 0;
  }

  /** Whether the tile is free, or was before it was taken. */
  isReached(tile: number): boolean {
    return bearsNothing(this.#loads[tile]);
  }

  freeTiles(): number[] {
    const free = [];
    for (let tile = 0; tile < this.size; tile++) if (this.has(tile) && this.isReached(tile)) free.push(tile);
    return free;
  }

  /** Takes a free tile, and adds those that this frees to `freed`, in slot order: deals depend on that. */
  take(tile: number, freed?: number[]): void {
    const loads = this.#loads;
    const burdens = this.#burdens[tile];
    this.#taken[this.#count++] = tile;
    loads[tile] = -1;
    for (let at = 0; at < burdens.length; at += 2) {
      const other = burdens[at];
      const before = loads[other];
      if (bearsNothing((loads[other] -= burdens[at + 1])) && !bearsNothing(before)) freed?.push(other);
    }
  }

  /** The tiles that this one blocks directly. */
  blockedBy(tile: number): number[] {
    return this.#burdens[tile].filter((_, at) => at % 2 === 0);
  }

  /**
   * The remaining tiles in waves: those free now, those free once all of these have gone, and so on. If a tile is
   * pinned in its place, those that cannot go before it are left out.
   */
  waves(pinned?: number): number[][] {
    const mark = this.mark();
    const waves = [];
    for (let wave = this.freeTiles(); wave.length;) {
      const next: number[] = [];
      for (const tile of wave) if (tile !== pinned) this.take(tile, next);
      waves.push(wave);
      wave = next;
    }
    this.rewind(mark);
    return waves;
  }

  /** Whether tiles come free too slowly to make a pair on every turn, as under a tall stack with few others. */
  runsDry(): boolean {
    let spare = 0;
    return this.waves().some((wave) => (spare += wave.length - 2) < 0);
  }

  mark(): Mark {
    return { loads: this.#loads.slice(), count: this.#count };
  }

  /** Puts back the tiles taken since the mark, or all of them. */
  rewind({ loads, count } = this.#full): void {
    this.#loads = loads.slice();
    this.#count = count;
  }
}
