/** A tile's place: x and y in half tiles (a tile covers 2×2), and its level. */
export type Slot = readonly [x: number, y: number, z: number];

export interface Layout {
  readonly name: string;
  readonly slots: readonly Slot[];
}

/** Two tiles, as indexes into the layout's slots. */
export type Pair = [number, number];

/**
 * What a tile shows, 0 to 41: dots 0–8, bamboo 9–17, characters 18–26, winds 27–30 (east, south, west, north),
 * dragons 31–33 (red, green, white), seasons 34–37 and flowers 38–41.
 */
export type Face = number;

/** The face in each slot, or null where the tile has gone. */
export type Board = readonly (Face | null)[];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** A deal that someone asks for. With no number, any will do. */
export interface DealRequest {
  readonly layout: Layout;
  readonly seed?: number;
  readonly random?: boolean;
}

export interface PuzzleRequest {
  readonly puzzle: number;
}

/** A deal's number and its tiles. The same number gives another board when the deal is purely random. */
export interface Deal {
  readonly seed: number;
  /** Whether it was shuffled with no regard to whether it can be won. */
  readonly random: boolean;
  readonly faces: readonly Face[];
}

/** A pair taken, or the board that a reshuffle gave. */
export type Move = { readonly pair: Pair } | { readonly reshuffle: Board };

export interface Game {
  readonly layout: Layout;
  readonly deal: Deal;
  readonly difficulty?: Difficulty;
  /** Set if it is the puzzle of the deal's number. */
  readonly puzzle?: true;
  /** Every move, the undone ones too. */
  readonly moves: readonly Move[];
  /** How many of the moves stand. */
  readonly played: number;
  readonly elapsedMs: number;
  /** Whether the solver or a reshuffle has had a hand in it. */
  readonly helped: boolean;
  /** Whether the statistics hold it already, so that undoing a win cannot count it twice. */
  readonly counted: boolean;
}

/** What follows from a game's moves. */
export interface Position {
  readonly board: Board;
  readonly free: readonly number[];
  /** Every pair that can be taken now. */
  readonly pairs: readonly Pair[];
  /** How many tiles remain. */
  readonly left: number;
  readonly status: 'playing' | 'stuck' | 'won';
}
