// A deal's number means the same board for ever. So the solver is asked only for its verdict, which any exact
// solver would share, and the numbers and the order of the random draws in this folder must never change.
import type { Pausable } from '../../pausable.ts';
import { seededRandom, shuffled, type Random } from '../../random.ts';
import { Pile } from '../solver/pile.ts';
import { search } from '../solver/search.ts';
import { faceOf, GROUP_COUNT, groupOf } from '../tiles.ts';
import type { Deal, Face, Slot } from '../types.ts';
import { clearingOrder } from './clearing.ts';
import { playSimply } from './simple-play.ts';

const SHUFFLES = 20;
const TRIAL_GAMES = 48;
const MOST_LEFT_WHEN_ROOMY = 64;

/** Four of a group, then four of the next, and round again past 144. Two left over are a pair of the next. */
const groupsInOrder = (count: number): number[] =>
  Array.from({ length: count }, (_, tile) => (tile >> 2) % GROUP_COUNT);

/** The tiles for a layout. Where it has no room for a whole set, chance picks the groups. */
function tileSet(count: number, random: Random): Face[] {
  const picks = shuffled([...Array(GROUP_COUNT).keys()], random);
  return groupsInOrder(count).map((group, tile) => faceOf(picks[group], tile));
}

/**
 * Whether simple play leaves few tiles, on average, of some fixed shuffles. Where it leaves many, a shuffle can
 * seldom be won, or takes too long to decide.
 */
export function isRoomy(pile: Pile): boolean {
  const random = seededRandom(0);
  const groups = groupsInOrder(pile.size);
  let left = 0;
  for (let game = 0; game < TRIAL_GAMES; game++) {
    playSimply(pile, shuffled(groups, random), random);
    left += pile.size - pile.count;
  }
  return left <= MOST_LEFT_WHEN_ROOMY * TRIAL_GAMES;
}

/** Deals on one shape. */
export class Dealer {
  readonly pile: Pile;
  readonly #isRoomy: boolean;

  constructor(slots: readonly Slot[]) {
    this.pile = new Pile(slots);
    this.#isRoomy = isRoomy(this.pile);
  }

  /** Null if the shape cannot be cleared, be the deal purely random or not. */
  *deal(seed: number, purelyRandom = false): Pausable<Deal | null> {
    const random = seededRandom(seed, Math.floor(seed / 2 ** 32));
    const faces = yield* this.arrange(tileSet(this.pile.size, random), random, purelyRandom);
    return faces && { seed, random: purelyRandom, faces };
  }

  /** Lays these tiles so that they can be won, every such way being equally likely on a roomy shape. */
  *arrange(tiles: readonly Face[], random: Random, purelyRandom = false): Pausable<Face[] | null> {
    const order = yield* clearingOrder(this.pile, random);
    if (!order) return null;
    if (purelyRandom) return shuffled(tiles, random);
    for (let tries = 0; this.#isRoomy && tries < SHUFFLES; tries++) {
      const faces = shuffled(tiles, random);
      if (yield* search(this.pile, faces.map(groupOf))) return faces;
    }
    // Otherwise matching pairs go where the shape comes apart.
    const sorted = shuffled(tiles, random).sort((a, b) => groupOf(a) - groupOf(b));
    const turns = shuffled([...Array(tiles.length / 2).keys()], random);
    const faces = [...tiles];
    order.forEach((slot, at) => (faces[slot] = sorted[2 * turns[at >> 1] + (at % 2)]));
    return faces;
  }
}
