// A deal's number means the same board for ever. So work is counted in the solver's dead ends, never by a clock,
// and the numbers and the order of the random draws in this folder must never change.
import type { Pausable } from '../../pausable.ts';
import { seededRandom, shuffled, type Random } from '../../random.ts';
import { Pile } from '../solver/pile.ts';
import { search } from '../solver/search.ts';
import { faceOf, GROUP_COUNT, groupOf } from '../tiles.ts';
import type { Deal, Face, Slot } from '../types.ts';
import { clearingOrder } from './clearing.ts';

/** The dead ends that one deal of 144 tiles may cost. More tiles get fewer, as each is dearer. */
const DEAD_ENDS = 12_000;
/** What a shuffle counts for, besides its dead ends. */
const SHUFFLE_COST = 100;

/** Four of a group, then four of the next, and round again past 144. Two left over are a pair of the next. */
const groupsInOrder = (count: number): number[] =>
  Array.from({ length: count }, (_, tile) => (tile >> 2) % GROUP_COUNT);

/** The tiles for a layout. Where it has no room for a whole set, chance picks the groups. */
function tileSet(count: number, random: Random): Face[] {
  const picks = shuffled([...Array(GROUP_COUNT).keys()], random);
  return groupsInOrder(count).map((group, tile) => faceOf(picks[group], tile));
}

/** Lays matching pairs where the shape comes apart. That can always be won, but is not an even choice. */
function pairedAlong(order: readonly number[], tiles: readonly Face[], random: Random): Face[] {
  const sorted = shuffled(tiles, random).sort((a, b) => groupOf(a) - groupOf(b));
  const turns = shuffled([...Array(tiles.length / 2).keys()], random);
  const faces = [...tiles];
  order.forEach((slot, at) => (faces[slot] = sorted[2 * turns[at >> 1] + (at % 2)]));
  return faces;
}

/** Deals on one shape. */
export class Dealer {
  readonly pile: Pile;
  readonly #budget: number;
  /** The work done on all deals so far. */
  #spent = 0;

  constructor(slots: readonly Slot[]) {
    this.pile = new Pile(slots);
    this.#budget = (DEAD_ENDS * 144) / slots.length;
  }

  /** Whether the deals so far have together cost as much as one may. */
  get hasWorkedLong(): boolean {
    return this.#spent >= this.#budget;
  }

  /** Null if the shape cannot be cleared, be the deal purely random or not. */
  *deal(seed: number, purelyRandom = false): Pausable<Deal | null> {
    const random = seededRandom(seed, Math.floor(seed / 2 ** 32));
    const faces = yield* this.arrange(tileSet(this.pile.size, random), random, purelyRandom);
    return faces && { seed, random: purelyRandom, faces };
  }

  /** Lays these tiles so that they can be won, or gives null if the shape cannot be cleared. */
  *arrange(tiles: readonly Face[], random: Random, purelyRandom = false): Pausable<Face[] | null> {
    const order = yield* clearingOrder(this.pile, random);
    if (!order) return null;
    if (purelyRandom) return shuffled(tiles, random);
    return (yield* this.solvableShuffle(tiles, random)) ?? pairedAlong(order, tiles, random);
  }

  /** The first shuffle that is found solvable, or null once the budget is spent. */
  *solvableShuffle(tiles: readonly Face[], random: Random): Pausable<Face[] | null> {
    const end = this.#spent + this.#budget;
    while ((this.#spent += SHUFFLE_COST) < end) {
      const faces = shuffled(tiles, random);
      const work = search(this.pile, faces.map(groupOf));
      // One stubborn shuffle may use only half of what is left, so that others get their turn.
      const giveUp = (this.#spent + end) / 2;
      let step = work.next();
      for (; !step.done && ++this.#spent < giveUp; step = work.next()) yield;
      if (step.done && step.value) return faces;
      yield;
    }
    return null;
  }
}
