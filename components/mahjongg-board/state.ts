import { positionOf } from '../../core/mahjongg/game.ts';
import type { Board, Difficulty, Game, Layout } from '../../core/mahjongg/types.ts';
import type { TaproomEvents } from '../shared/element/taproom-element.ts';

export interface MahjonggState {
  layout: Layout;
  /** The deal's number. */
  seed: number;
  difficulty?: Difficulty;
  /** The face in each of the layout's slots, or null where the tile has gone. */
  board: Board;
  tilesLeft: number;
  /** How many moves stand. */
  moves: number;
  status: 'playing' | 'stuck' | 'won';
  elapsedMs: number;
  helped: boolean;
}

export interface MahjonggResult extends MahjonggState {
  won: boolean;
}

export interface MahjonggEventMap extends TaproomEvents {
  'taproom-change': CustomEvent<MahjonggState>;
  'taproom-end': CustomEvent<MahjonggResult>;
}

/** A copy for the page, which may do with it what it likes. */
export function stateOf(game: Game, { board, left, status } = positionOf(game)): MahjonggState {
  const { layout, deal, difficulty, played, elapsedMs, helped } = game;
  return {
    layout: { name: layout.name, slots: layout.slots.map((slot) => [...slot]) },
    seed: deal.seed,
    difficulty,
    board: [...board],
    tilesLeft: left,
    moves: played,
    status,
    elapsedMs,
    helped,
  };
}
