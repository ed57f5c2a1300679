// What the solver can tell about a game in progress.
import type { Pausable } from '../pausable.ts';
import { seededRandom } from '../random.ts';
import { Dealer } from './dealer/deal.ts';
import { Pile } from './solver/pile.ts';
import { search } from './solver/search.ts';
import { groupOf } from './tiles.ts';
import type { Board, Pair, Slot } from './types.ts';

export const remainingOn = (board: Board): number[] =>
  [...board.keys()].filter((tile) => board[tile] !== null);

/**
 * A winning order, whose first pair is thus a safe hint; or null if the board is proved lost. `known` is any
 * earlier solution, to be kept or mended.
 */
export function* solve(
  slots: readonly Slot[],
  board: Board,
  known: readonly Pair[] = [],
): Pausable<Pair[] | null> {
  const remaining = remainingOn(board);
  const pairs = yield* search(
    new Pile(remaining.map((tile) => slots[tile])),
    remaining.map((tile) => groupOf(board[tile]!)),
    known.map(([a, b]) => [remaining.indexOf(a), remaining.indexOf(b)]),
  );
  return pairs && pairs.map(([a, b]) => [remaining[a], remaining[b]]);
}

/** The remaining tiles laid anew in their places so that they can be won; or null if no shuffle can help. */
export function* reshuffle(slots: readonly Slot[], board: Board, seed: number): Pausable<Board | null> {
  const remaining = remainingOn(board);
  const dealer = new Dealer(remaining.map((tile) => slots[tile]));
  const faces = yield* dealer.arrange(
    remaining.map((tile) => board[tile]!),
    seededRandom(seed),
  );
  return faces && board.map((_, tile) => faces[remaining.indexOf(tile)] ?? null);
}

/**
 * The index of the last board in a game's history that can be won, or null if none can. It walks back rather than
 * halving, since a reshuffle makes a lost game winnable again.
 */
export function* lastWinnable(slots: readonly Slot[], history: readonly Board[]): Pausable<number | null> {
  for (let turn = history.length; turn--; yield) if (yield* solve(slots, history[turn])) return turn;
  return null;
}
