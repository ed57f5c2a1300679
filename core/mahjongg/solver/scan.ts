import type { Pairings } from './pairings.ts';
import type { Pile } from './pile.ts';

/**
 * Removes all that a set of allowed pairings lets go: a free tile goes once any allowed partner is free or gone.
 * With one pairing allowed for each tile, that is the real game. With more it is an easier one, so tiles left
 * over prove that no choice among them wins. Allowing one more pairing only carries the scan on.
 */
export class Scan {
  readonly #pile: Pile;
  readonly #pairings: Pairings;
  readonly #allowed: Uint8Array;
  /** The tiles whose going began a scan that cleared the board. */
  readonly #isKey: Uint8Array;
  readonly #freed: number[] = [];
  readonly #firstOffers: number[];

  constructor(pile: Pile, pairings: Pairings) {
    this.#pile = pile;
    this.#pairings = pairings;
    this.#allowed = new Uint8Array(pairings.tiles.length);
    this.#isKey = new Uint8Array(pile.size);
    this.#firstOffers = [...pairings.tiles.keys()].filter((pairing) => this.#firstToGo(pairing) >= 0);
  }

  /** Puts every tile back and allows nothing. Gives the offers: the pairings with a pair free. */
  restart(): number[] {
    this.#pile.rewind();
    this.#allowed.fill(0);
    this.#isKey.fill(0);
    return [...this.#firstOffers];
  }

  /**
   * Carries the scan on, and adds to `offers` the pairings, not allowed, that get a pair free on the way. Says
   * whether it ended stuck, rather than by clearing the board or coming to a key tile.
   */
  allow(pairing: number, offers?: number[]): boolean {
    const { tiles, ofTile, partners } = this.#pairings;
    const pile = this.#pile;
    const allowed = this.#allowed;
    const freed = this.#freed;
    allowed[pairing] = 1;
    for (const tile of tiles[pairing]) if (pile.has(tile) && pile.isReached(tile)) freed.push(tile);
    while (freed.length) {
      const tile = freed.pop()!;
      const options = ofTile[tile];
      for (let at = 0; at < options.length; at++) {
        const partner = partners[tile][at];
        if (!allowed[options[at]]) {
          if (offers && pile.isReached(partner)) offers.push(options[at]);
        } else if (pile.isReached(partner)) {
          if (this.#isKey[tile] || this.#isKey[partner]) {
            while (freed.length) freed.pop();
            return false;
          }
          if (pile.has(tile)) pile.take(tile, freed);
          if (pile.has(partner)) pile.take(partner, freed);
        }
      }
    }
    return !pile.isCleared;
  }

  /**
   * Allows the pairing only if the board stays stuck, and says whether it did. A scan that comes to a key tile
   * would nearly always go on to clear the board, so it is cut short there: a needless refusal only makes a
   * proof a little longer, and this saves two thirds of the work.
   */
  allowIfStillStuck(pairing: number): boolean {
    const first = this.#firstToGo(pairing);
    if (first >= 0) {
      if (this.#isKey[first]) return false;
      const mark = this.#pile.mark();
      if (!this.allow(pairing)) {
        this.#pile.rewind(mark);
        this.#allowed[pairing] = 0;
        this.#isKey[first] = 1;
        return false;
      }
    }
    this.#allowed[pairing] = 1;
    return true;
  }

  /** A tile that the pairing would let go now, or −1. */
  #firstToGo(pairing: number): number {
    const pile = this.#pile;
    const tiles = this.#pairings.tiles[pairing];
    for (let at = 0; at < tiles.length; at++)
      if (pile.has(tiles[at]) && pile.isReached(tiles[at]) && pile.isReached(tiles[at ^ 1])) return tiles[at];
    return -1;
  }
}
