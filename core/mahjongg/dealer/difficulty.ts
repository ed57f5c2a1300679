import type { Pausable } from '../../pausable.ts';
import { seededRandom } from '../../random.ts';
import type { Pile } from '../solver/pile.ts';
import { groupOf } from '../tiles.ts';
import type { Deal, Difficulty, Slot } from '../types.ts';
import { Dealer } from './deal.ts';
import { playSimply } from './simple-play.ts';

export interface RatedDeal extends Deal {
  /** The share of games that simple play wins. */
  readonly winRate: number;
  readonly difficulty: Difficulty;
}

export type DealKind = Difficulty | 'solvable' | 'random';

const GAMES = 64;
const NUMBERS_TRIED = 16;
/** With 144 tiles. They part the Turtle's deals roughly into thirds. */
const NORMAL_FROM = 0.01;
const EASY_FROM = 0.05;

function rate(pile: Pile, deal: Deal): RatedDeal {
  const groups = deal.faces.map(groupOf);
  const random = seededRandom(0);
  let wins = 0;
  for (let game = 0; game < GAMES; game++) if (playSimply(pile, groups, random)) wins++;
  const winRate = wins / GAMES;
  // A game of 144 tiles has as many chances to go wrong as two of 72. Under 36 tiles that would make
  // a game hard which is seen through at a glance, so the power falls again.
  const atFullSize = winRate ** Math.min(144 / pile.size, pile.size / 9);
  const difficulty = atFullSize >= EASY_FROM ? 'easy' : atFullSize >= NORMAL_FROM ? 'normal' : 'hard';
  return { ...deal, winRate, difficulty };
}

/**
 * The deal of this number; or, given a difficulty, the first of that difficulty from this number on. A layout may
 * have none such, so the search soon settles for the nearest. Null if the layout cannot be cleared.
 */
export function* findDeal(slots: readonly Slot[], seed: number, kind: DealKind): Pausable<RatedDeal | null> {
  const dealer = new Dealer(slots);
  const others: RatedDeal[] = [];
  while (others.length < NUMBERS_TRIED && !dealer.hasWorkedLong) {
    const deal = yield* dealer.deal((seed + others.length) >>> 0, kind === 'random');
    const rated = deal && rate(dealer.pile, deal);
    if (!rated || [rated.difficulty, 'solvable', 'random'].includes(kind)) return rated;
    others.push(rated);
    yield;
  }
  const hardestFirst = others.sort((a, b) => a.winRate - b.winRate);
  const wantsEasier = kind === 'easy' || (kind === 'normal' && hardestFirst[0].difficulty === 'hard');
  return hardestFirst.at(wantsEasier ? -1 : 0)!;
}

const DEALS_JUDGED = 7;

/** How a shape plays: the difficulty of the middle one of a few deals. Null if it cannot be cleared. */
export function* judgeLayout(slots: readonly Slot[]): Pausable<Difficulty | null> {
  const dealer = new Dealer(slots);
  const deals: RatedDeal[] = [];
  while (deals.length < DEALS_JUDGED && !dealer.hasWorkedLong) {
    const deal = yield* dealer.deal(deals.length);
    if (!deal) return null;
    deals.push(rate(dealer.pile, deal));
    yield;
  }
  return deals.sort((a, b) => a.winRate - b.winRate)[deals.length >> 1].difficulty;
}
