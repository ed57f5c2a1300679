// What to try next. Nothing here can change a verdict, only how soon it is reached; the weights were found by
// timing random deals of many layouts.
import type { Pair } from '../types.ts';
import { chosen, isChosen, pairingOf, ruledOut, type Choices, type Claim } from './choices.ts';
import type { Pairings } from './pairings.ts';
import type { Pile } from './pile.ts';

/** How much more each dead end counts than the one before. */
const RECENCY = 1.02;
/** A pairing with a part in about this many recent dead ends is settled before play begins. */
const NOTORIOUS = 5;
/** What it is worth, in a large group, to take a tile that much else waits for. */
const HASTE = 30;

/** A pairing is good if no tile that holds up a long chain of others has to wait long for its partner. */
function meritsOf(pile: Pile, { tiles }: Pairings): number[] {
  const waves = pile.waves();
  const waveOf = new Int32Array(pile.size);
  const chain = new Int32Array(pile.size);
  for (let wave = waves.length; wave--;)
    for (const tile of waves[wave]) {
      waveOf[tile] = wave;
      for (const other of pile.blockedBy(tile))
        if (waveOf[other] > wave) chain[tile] = Math.max(chain[tile], chain[other] + 1);
    }
  return tiles.map((paired) => {
    const haste = paired.length === 2 ? HASTE : 0;
    const wait = (place: number): number => Math.max(0, waveOf[paired[place ^ 1]] - waveOf[paired[place]]);
    return paired.reduce((sum, tile, place) => sum + chain[tile] * (haste - wait(place)), 0) / waves.length;
  });
}

export class Guesser {
  readonly #choices: Choices;
  readonly #merits: number[];
  /** The pairings of an earlier solution. */
  readonly #known: number[];
  /** The pairings of groups of four. In larger groups, settling a pair ahead of play does more harm than good. */
  readonly #ofFours: number[];
  /** Whether each pairing was chosen when it was last settled. */
  readonly #liked: Uint8Array;
  /** How much each pairing has had to do with recent dead ends. */
  readonly #guilt: Float64Array;

  constructor(pile: Pile, pairings: Pairings, choices: Choices, known: readonly Pair[]) {
    const { tiles, ofTile, partners } = pairings;
    this.#choices = choices;
    this.#merits = meritsOf(pile, pairings);
    this.#known = known.flatMap(([a, b]) => ofTile[a]?.[partners[a].indexOf(b)] ?? []);
    this.#ofFours = [...tiles.keys()].filter((pairing) => tiles[pairing].length === 4);
    this.#liked = new Uint8Array(tiles.length);
    this.#guilt = new Float64Array(tiles.length);
    for (const pairing of this.#known) this.#liked[pairing] = 1;
  }

  remember(claim: Claim): void {
    this.#liked[pairingOf(claim)] = Number(isChosen(claim));
  }

  blame(pairings: Set<number>): void {
    const guilt = this.#guilt;
    for (let pairing = 0; pairing < guilt.length; pairing++) guilt[pairing] /= RECENCY;
    for (const pairing of pairings) guilt[pairing]++;
  }

  /** What to settle before play: the notorious pairings, worst first, and what still stands of the earlier solution. */
  openingGuesses(): Claim[] {
    const guilt = this.#guilt;
    return this.#ofFours
      .filter((pairing) => guilt[pairing] > NOTORIOUS)
      .sort((a, b) => guilt[b] - guilt[a])
      .concat(this.#known.filter((pairing) => this.#liked[pairing]))
      .map((pairing) => (this.#liked[pairing] ? chosen : ruledOut)(pairing));
  }

  /** The best offer that is still open. Those that are not are dropped from the list. */
  bestOffer(offers: number[]): Claim | undefined {
    let [best, bestScore, kept] = [-1, -Infinity, 0];
    for (const pairing of offers) {
      if (!this.#choices.isOpen(pairing)) continue;
      offers[kept++] = pairing;
      const score = this.#merits[pairing] + this.#guilt[pairing] + this.#liked[pairing];
      if (score < bestScore) continue;
      best = pairing;
      bestScore = score;
    }
    offers.length = kept;
    return kept ? chosen(best) : undefined;
  }
}
