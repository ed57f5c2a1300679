import type { Pausable } from '../../pausable.ts';
import type { Pair } from '../types.ts';
import { Choices, chosen, isChosen, pairingOf, ruledOut, type Clause } from './choices.ts';
import { Guesser } from './guesser.ts';
import { pairingsOf, type Pairings } from './pairings.ts';
import type { Pile } from './pile.ts';
import { Scan } from './scan.ts';

/** After this many dead ends every guess is taken back, and play begins afresh with what was learnt. */
const RESTART_AFTER = 50;

/** Plays on from the choices that stand. Gives the clause that they break, 'stuck', or nothing after a win. */
function play(pile: Pile, scan: Scan, choices: Choices, guesser: Guesser): Clause | 'stuck' | undefined {
  const offers = scan.restart();
  const opening = guesser.openingGuesses();
  for (let scanned = 0; ;) {
    const broken = choices.deduce();
    if (broken) return broken;
    while (scanned < choices.trail.length) {
      const claim = choices.trail[scanned++];
      guesser.remember(claim);
      if (isChosen(claim)) scan.allow(pairingOf(claim), offers);
    }
    if (pile.isCleared) return;
    const guess = opening.find((claim) => choices.isOpen(pairingOf(claim))) ?? guesser.bestOffer(offers);
    if (guess === undefined) return 'stuck';
    choices.guess(guess);
  }
}

/**
 * Why a game is stuck. Each ruled-out pairing is allowed again, newest first; those that would let the scan clear
 * the board are the guilty, and any solution must choose one of them.
 */
function explain({ tiles, ofTile }: Pairings, scan: Scan, choices: Choices): Clause {
  for (let pairing = 0; pairing < tiles.length; pairing++)
    if (choices.isOpen(pairing)) scan.allowIfStillStuck(pairing);
  const guilty = new Set<number>();
  for (const claim of choices.guessedClaims())
    if (!isChosen(claim) && !scan.allowIfStillStuck(pairingOf(claim))) guilty.add(pairingOf(claim));

  // "Any of this tile's pairings but one" is put as "not that one", from which more can be deduced.
  const clause: Clause = [];
  for (const pairing of guilty)
    for (const tile of tiles[pairing]) {
      const others = ofTile[tile].filter((option) => !guilty.has(option));
      if (others.length > 1) continue;
      clause.push(ruledOut(others[0]));
      for (const option of ofTile[tile]) guilty.delete(option);
    }
  return [...clause, ...[...guilty].map(chosen)];
}

/**
 * Gives a winning order for the whole pile, or null once it is proved that there is none. `known` is an earlier
 * solution: whatever of it still holds is tried first.
 */
export function* search(
  pile: Pile,
  groups: readonly number[],
  known: readonly Pair[] = [],
): Pausable<Pair[] | null> {
  pile.rewind();
  const pairings = pairingsOf(groups);
  if (!pairings || pile.runsDry()) return null;
  const scan = new Scan(pile, pairings);
  const choices = new Choices(pairings);
  const guesser = new Guesser(pile, pairings, choices, known);
  for (let deadEnds = 1; ; deadEnds++) {
    const end = play(pile, scan, choices, guesser);
    if (!end) return pile.taken.flatMap((tile, at, taken): Pair[] => (at % 2 ? [] : [[tile, taken[at + 1]]]));
    const involved = choices.learn(end === 'stuck' ? explain(pairings, scan, choices) : end);
    if (!involved) return null;
    guesser.blame(involved);
    if (deadEnds % RESTART_AFTER === 0) choices.backtrack(0);
    yield;
  }
}
