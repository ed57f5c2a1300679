import { Refusal } from '../refusal.ts';
import { blockersOf, freeTiles, isFree, isSameLayout, pairsAmong } from './geometry.ts';
import { groupOf } from './tiles.ts';
import type {
  Board,
  Deal,
  DealRequest,
  Difficulty,
  Face,
  Game,
  Layout,
  Move,
  Position,
  Slot,
} from './types.ts';

export type MoveRefusalCode = 'sameTile' | 'noTile' | 'blocked' | 'noMatch';

export const startGame = (
  layout: Layout,
  { seed, random, faces, difficulty }: Deal & { difficulty?: Difficulty },
): Game => ({
  layout,
  deal: { seed, random, faces },
  ...(difficulty && { difficulty }),
  moves: [],
  played: 0,
  elapsedMs: 0,
  helped: false,
  counted: false,
});

export const startPuzzle = (seed: number, { slots, faces }: { slots: Slot[]; faces: Face[] }): Game => ({
  ...startGame({ name: 'Puzzle', slots }, { seed, random: false, faces }),
  puzzle: true,
});

/** The same deal from the start. What was learnt from the solver is not forgotten. */
export const startAgain = ({ layout, deal, difficulty, helped, puzzle }: Game): Game => ({
  ...startGame(layout, { ...deal, difficulty }),
  ...(puzzle && { puzzle }),
  helped,
});

/** Whether a game is of this layout and, if one is named, this deal. */
export const isDealOf = (game: Game, { layout, seed, random = false }: DealRequest): boolean =>
  isSameLayout(game.layout, layout) &&
  (seed === undefined || (game.deal.seed === seed && game.deal.random === random));

/** The board after the moves that stand. */
export function boardOf({ deal, moves, played }: Game): Board {
  const standing = moves.slice(0, played);
  const reshuffle = standing.findLast((move) => 'reshuffle' in move);
  const board: (Face | null)[] = [...(reshuffle?.reshuffle ?? deal.faces)];
  for (const move of standing) if ('pair' in move) for (const tile of move.pair) board[tile] = null;
  return board;
}

/** The board as dealt, and after each move that stands. */
export const historyOf = (game: Game): Board[] =>
  Array.from({ length: game.played + 1 }, (_, played) => boardOf({ ...game, played }));

export function positionOf(game: Game): Position {
  const board = boardOf(game);
  const free = freeTiles(game.layout.slots, board);
  const pairs = pairsAmong(board, free);
  const left = tilesLeft(game);
  return { board, free, pairs, left, status: pairs.length ? 'playing' : left ? 'stuck' : 'won' };
}

export const tilesLeft = (game: Game): number => boardOf(game).filter((face) => face !== null).length;

/** Whether another deal would cost the player something. */
export const isUnderWay = (game: Game): boolean => game.moves.length > 0 && tilesLeft(game) > 0;

/** The other tiles that match this one, free or not. */
export const matchesOf = (board: Board, tile: number): number[] =>
  [...board.keys()].filter(
    (other) => other !== tile && board[other] !== null && groupOf(board[other]) === groupOf(board[tile]!),
  );

/** What keeps a blocked tile from being taken: the tiles on it or, with none, those at its sides. */
export function obstaclesOf(game: Game, tile: number): { isCovered: boolean; tiles: number[] } {
  const { above, left, right } = blockersOf(game.layout.slots, tile, boardOf(game));
  return { isCovered: above.length > 0, tiles: above.length ? above : [...left, ...right] };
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

export function takePair(game: Game, a: number, b: number): Game | Refusal<MoveRefusalCode> {
  const board = boardOf(game);
  const [first, second] = [board[a], board[b]];
  if (typeof first !== 'number' || typeof second !== 'number') return new Refusal('noTile');
  if (a === b) return new Refusal('sameTile');
  if (![a, b].every((tile) => isFree(game.layout.slots, tile, board))) return new Refusal('blocked');
  if (groupOf(first) !== groupOf(second)) return new Refusal('noMatch');
  return withMove(game, { pair: [a, b] });
}

/** The same game is always reshuffled the same way. */
export const reshuffleSeed = ({ deal, moves }: Game): number => (deal.seed + moves.length + 1) >>> 0;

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

/** Whether a game has a move, undone or not, that another does not have at the same turn of the same deal. */
export function hasMovesMissingFrom(game: Game, other: Game): boolean {
  const shared = isDealOf(other, { layout: game.layout, ...game.deal }) ? other.moves : [];
  return game.moves.some((move, turn) => JSON.stringify(move) !== JSON.stringify(shared[turn]));
}
