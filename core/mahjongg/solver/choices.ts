import type { Pairings } from './pairings.ts';

/** A claim about pairing p: 2p says that it is chosen, and 2p + 1 that it is ruled out. */
export type Claim = number;
/** Claims of which at least one must hold. */
export type Clause = Claim[];

export const chosen = (pairing: number): Claim => 2 * pairing;
export const ruledOut = (pairing: number): Claim => 2 * pairing + 1;
const opposite = (claim: Claim): Claim => claim ^ 1;
export const isChosen = (claim: Claim): boolean => !(claim & 1);
export const pairingOf = (claim: Claim): number => claim >> 1;

/**
 * The pairings chosen and ruled out so far, and what every dead end has taught: conflict-driven clause learning,
 * as in a SAT solver, with "one pairing a tile" built in.
 */
export class Choices {
  /** The claims that hold, oldest first. */
  readonly trail: Claim[] = [];
  readonly #pairings: Pairings;
  readonly #holds: Uint8Array;
  /** For each pairing, the number of guesses that stood when it was settled. */
  readonly #depths: Int32Array;
  /** For each pairing, the clause that settled it or the rival claim that ruled it out. */
  readonly #reasons: (Clause | Claim)[];
  /** Where each guess is in the trail. */
  readonly #guesses: number[] = [];
  /** For each claim, the clauses that hold it as one of their first two, to be looked at when it fails. */
  readonly #watchers: Clause[][] = [];
  #followed = 0;

  constructor(pairings: Pairings) {
    const count = pairings.tiles.length;
    this.#pairings = pairings;
    this.#holds = new Uint8Array(2 * count);
    this.#depths = new Int32Array(count);
    this.#reasons = pairings.tiles.map(() => 0);
    for (let claim = 0; claim < 2 * count; claim++) this.#watchers.push([]);
    for (const options of pairings.ofTile) {
      const clause = options.map(chosen);
      if (clause.length > 1) this.#watch(clause);
      else if (this.isOpen(options[0])) this.#assert(clause[0], clause);
    }
  }

  isOpen(pairing: number): boolean {
    return !this.#holds[chosen(pairing)] && !this.#holds[ruledOut(pairing)];
  }

  /** The claims that rest on a guess, newest first. */
  guessedClaims(): Claim[] {
    return this.trail.slice(this.#guesses[0] ?? Infinity).reverse();
  }

  guess(claim: Claim): void {
    this.#guesses.push(this.trail.length);
    this.#assert(claim, []);
  }

  /** Draws all that follows from the claims so far. Gives a clause that they break, if there is one. */
  deduce(): Clause | undefined {
    while (this.#followed < this.trail.length) {
      const claim = this.trail[this.#followed++];
      const broken =
        (isChosen(claim) ? this.#ruleOutRivals(claim) : undefined) ?? this.#visitWatchers(opposite(claim));
      if (broken) return broken;
    }
  }

  /**
   * Learns from a broken clause, takes back the guesses that led to it, and gives the pairings involved.
   * Null if no guess had a part in it, so that there is no solution.
   */
  learn(broken: Clause): Set<number> | null {
    const depthOf = (claim: Claim): number => this.#depths[pairingOf(claim)];
    const depth = Math.max(0, ...broken.map(depthOf));
    if (!depth) return null;
    // Replace the newest claims by their reasons, until only one is left from the last guess involved.
    const seen = new Set<number>();
    const earlier: Claim[] = [];
    let [pending, at] = [0, this.trail.length];
    for (let clause = broken; ;) {
      for (const claim of clause) {
        const pairing = pairingOf(claim);
        if (seen.has(pairing) || !depthOf(claim)) continue;
        seen.add(pairing);
        if (depthOf(claim) === depth) pending++;
        else earlier.push(claim);
      }
      do at--;
      while (!seen.has(pairingOf(this.trail[at])));
      if (!--pending) break;
      const reason = this.#reasons[pairingOf(this.trail[at])];
      clause = typeof reason === 'number' ? [reason] : reason;
    }
    const lesson = [opposite(this.trail[at]), ...earlier.sort((a, b) => depthOf(b) - depthOf(a))];
    this.backtrack(earlier.length && depthOf(earlier[0]));
    if (earlier.length) this.#watch(lesson);
    this.#assert(lesson[0], lesson);
    return seen;
  }

  /** Keeps only the first `depth` guesses. */
  backtrack(depth: number): void {
    if (depth >= this.#guesses.length) return;
    this.#followed = this.#guesses[depth];
    this.#guesses.length = depth;
    while (this.trail.length > this.#followed) this.#holds[this.trail.pop()!] = 0;
  }

  #assert(claim: Claim, reason: Clause | Claim): void {
    this.#holds[claim] = 1;
    this.#depths[pairingOf(claim)] = this.#guesses.length;
    this.#reasons[pairingOf(claim)] = reason;
    this.trail.push(claim);
  }

  #watch(clause: Clause): void {
    this.#watchers[clause[0]].push(clause);
    this.#watchers[clause[1]].push(clause);
  }

  #ruleOutRivals(claim: Claim): Clause | undefined {
    const { tiles, ofTile } = this.#pairings;
    for (const tile of tiles[pairingOf(claim)])
      for (const rival of ofTile[tile]) {
        if (chosen(rival) === claim || this.#holds[ruledOut(rival)]) continue;
        if (this.#holds[chosen(rival)]) return [opposite(claim), ruledOut(rival)];
        this.#assert(ruledOut(rival), opposite(claim));
      }
  }

  #visitWatchers(failed: Claim): Clause | undefined {
    const holds = this.#holds;
    const clauses = this.#watchers[failed];
    for (let index = clauses.length; index--;) {
      const clause = clauses[index];
      const other = clause[0] === failed ? clause[1] : clause[0];
      if (holds[other]) continue;
      let at = 2;
      while (at < clause.length && holds[opposite(clause[at])]) at++;
      if (at < clause.length) {
        clause[0] = other;
        clause[1] = clause[at];
        clause[at] = failed;
        this.#watchers[clause[1]].push(clause);
        clauses[index] = clauses[clauses.length - 1];
        clauses.pop();
      } else if (holds[opposite(other)]) return clause;
      else this.#assert(other, clause);
    }
  }
}
