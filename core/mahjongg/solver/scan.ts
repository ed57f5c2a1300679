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
  readonly #freed: number[] = [];
  readonly #firstOffers: number[];

  constructor(pile: Pile, pairings: Pairings) {
    this.#pile = pile;
    this.#pairings = pairings;
    this.#allowed = new Uint8Array(pairings.tiles.length);
    this.#firstOffers = [...pairings.tiles.keys()].filter((pairing) => this.#wouldTake(pairing));
  }

  /** Puts every tile back and allows nothing. Gives the offers: the pairings with a pair free. */
  restart(): number[] {
    this.#pile.rewind();
    this.#allowed.fill(0);
    return [...this.#firstOffers];
  }

  /** Carries the scan on, and adds to `offers` the pairings, not allowed, that get a pair free on the way. */
  allow(pairing: number, offers?: number[]): void {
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
        if (!pile.isReached(partner)) continue;
        if (allowed[options[at]]) {
          if (pile.has(tile)) pile.take(tile, freed);
          if (pile.has(partner)) pile.take(partner, freed);
        } else offers?.push(options[at]);
      }
    }
  }

  /** Allows the pairing unless that would clear the board, and says whether it did. */
  allowIfStillStuck(pairing: number): boolean {
    if (this.#wouldTake(pairing)) {
      const mark = this.#pile.mark();
      this.allow(pairing);
      if (this.#pile.isCleared) {
        this.#pile.rewind(mark);
        this.#allowed[pairing] = 0;
        return false;
      }
    }
    this.#allowed[pairing] = 1;
    return true;
  }

  #wouldTake(pairing: number): boolean {
    const pile = this.#pile;
    const tiles = this.#pairings.tiles[pairing];
    for (let at = 0; at < tiles.length; at++)
      if (pile.has(tiles[at]) && pile.isReached(tiles[at]) && pile.isReached(tiles[at ^ 1])) return true;
    return false;
  }
}
