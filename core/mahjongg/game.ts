import { freeTiles, isFree } from './geometry.ts';
import { groupOf } from './tiles.ts';
import type { Board, Deal, Face, Game, Layout, Move, Pair, Position } from './types.ts';

export type Refusal = 'same-tile' | 'no-tile' | 'blocked' | 'no-match';

export const startGame = (layout: Layout, { seed, random, faces }: Deal): Game => ({
  layout,
  deal: { seed, random, faces },
  moves: [],
  played: 0,
  elapsedMs: 0,
  helped: false,
  counted: false,
});

/** The board after the moves that stand. */
export function boardOf({ deal, moves, played }: Game): Board {
  let board: (Face | null)[] = [...deal.faces];
  for (const move of moves.slice(0, played))
    if ('pair' in move) for (const tile of move.pair) board[tile] = null;
    else board = [...move.reshuffle];
  return board;
}

/** The board as dealt, and after each move that stands. */
export const historyOf = (game: Game): Board[] =>
  Array.from({ length: game.played + 1 }, (_, played) => boardOf({ ...game, played }));

export function positionOf(game: Game): Position {
  const board = boardOf(game);
  const free = freeTiles(game.layout.slots, board);
  const pairs = free.flatMap((a) =>
    free.filter((b) => a < b && groupOf(board[a]!) === groupOf(board[b]!)).map((b): Pair => [a, b]),
  );
  const left = board.filter((face) => face !== null).length;
  return { board, free, pairs, left, status: pairs.length ? 'playing' : left ? 'stuck' : 'won' };
}

/** The faces of the pairs taken so far, in order. */
export function removedFaces(game: Game): [Face, Face][] {
  const boards = historyOf(game);
  return game.moves
    .slice(0, game.played)
    .flatMap((move, turn) =>
      'pair' in move ? [move.pair.map((tile) => boards[turn][tile]) as [Face, Face]] : [],
    );
}

const withMove = (game: Game, move: Move): Game => ({
  ...game,
  moves: [...game.moves.slice(0, game.played), move],
  played: game.played + 1,
});

export function takePair(game: Game, a: number, b: number): Game | Refusal {
  const board = boardOf(game);
  const [first, second] = [board[a], board[b]];
  if (typeof first !== 'number' || typeof second !== 'number') return 'no-tile';
  if (a === b) return 'same-tile';
  if (![a, b].every((tile) => isFree(game.layout.slots, tile, board))) return 'blocked';
  if (groupOf(first) !== groupOf(second)) return 'no-match';
  return withMove(game, { pair: [a, b] });
}

/** Lays the remaining tiles anew, as a move that can be undone. */
export const withReshuffle = (game: Game, board: Board): Game => ({
  ...withMove(game, { reshuffle: board }),
  helped: true,
});

/** Undoes or redoes until this many moves stand, or as near as there are moves. */
export const goTo = (game: Game, played: number): Game => ({
  ...game,
  played: Math.max(0, Math.min(played, game.moves.length)),
});

export const undo = (game: Game): Game => goTo(game, game.played - 1);
export const redo = (game: Game): Game => goTo(game, game.played + 1);
