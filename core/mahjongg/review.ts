// Where a game was lost, and why.
import type { Pausable } from '../pausable.ts';
import { lastWinnable, remainingOn } from './advice.ts';
import { extentOf } from './geometry.ts';
import { Pile } from './solver/pile.ts';
import { search } from './solver/search.ts';
import { GROUP_COUNT, groupOf } from './tiles.ts';
import type { Board, Slot } from './types.ts';

export interface LossReview {
  /** How many moves stood when the game could last be won. The next one lost it. */
  readonly turn: number;
  /** The tiles that trapped each other after that move. */
  readonly trap: number[];
  /** The few of them that explain it: all, if they are few. */
  readonly crux: number[];
}

/** So many are taken in at a glance. */
const FEW_TILES = 10;

/**
 * The tiles that make a board lost: they could not be cleared even if every other tile went alone, as soon as it
 * was free. Each group is let go alone in turn, and stays so if the board is still lost. None can then be spared.
 */
function* trapOn(slots: readonly Slot[], board: Board): Pausable<number[]> {
  const remaining = remainingOn(board);
  const groupAt = (tile: number): number => groupOf(board[tile]!);
  const sizeOf = (group: number): number => remaining.filter((tile) => groupAt(tile) === group).length;
  const right = extentOf(slots)[0];

  // A tile goes alone by having a twin of its own, which stands free beside the board.
  function solutionWith(held: number[]): Pausable<unknown> {
    const loose = remaining.filter((tile) => !held.includes(tile));
    const twins = loose.map((_, at): Slot => [right + 2 + 4 * at, 0, 0]);
    return search(new Pile([...remaining.map((tile) => slots[tile]), ...twins]), [
      ...remaining.map((tile) => (held.includes(tile) ? groupAt(tile) : GROUP_COUNT + tile)),
      ...loose.map((tile) => GROUP_COUNT + tile),
    ]);
  }

  let trap = remaining;
  // The largest go first, which leaves the fewest tiles to look at.
  for (const group of [...new Set(remaining.map(groupAt))].sort((a, b) => sizeOf(b) - sizeOf(a))) {
    const rest = trap.filter((tile) => groupAt(tile) !== group);
    if (!(yield* solutionWith(rest))) trap = rest;
    yield;
  }
  return trap;
}

/**
 * An early loss can take half the board to prove. Its crux is the matches that the losing move left behind, and the
 * first groups of the trap that those hold up.
 */
function cruxOf(slots: readonly Slot[], board: Board, trap: number[], losingGroup: number): number[] {
  const pile = new Pile(slots);
  const trappedOf = (group: number): number[] => trap.filter((tile) => groupOf(board[tile]!) === group);
  const crux = trappedOf(losingGroup);
  const heldUp = new Set(crux);
  for (const tile of heldUp) {
    if (trap.includes(tile) && !crux.includes(tile)) crux.push(...trappedOf(groupOf(board[tile]!)));
    if (crux.length >= FEW_TILES) break;
    for (const other of pile.blockedBy(tile)) if (board[other] !== null) heldUp.add(other);
  }
  return crux;
}

/** Null if no board of the history could be won. The trap is empty if the last one still can. */
export function* reviewLoss(slots: readonly Slot[], history: readonly Board[]): Pausable<LossReview | null> {
  const turn = yield* lastWinnable(slots, history);
  if (turn === null) return null;
  const [before, lost] = history.slice(turn);
  if (!lost) return { turn, trap: [], crux: [] };
  const trap = yield* trapOn(slots, lost);
  const losingFace = before.find((face, tile) => face !== lost[tile])!;
  return {
    turn,
    trap,
    crux: trap.length > FEW_TILES ? cruxOf(slots, lost, trap, groupOf(losingFace)) : trap,
  };
}
