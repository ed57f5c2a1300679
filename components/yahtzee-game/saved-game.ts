import { replay, type Game, type Move } from '../../core/yahtzee/game.ts';
import { isSetup, type Setup } from '../../core/yahtzee/setup.ts';

/** What is kept about a game besides its moves. */
export interface Notes {
  /** Milliseconds since 1970. */
  started: number;
  coachOn: boolean;
  helped: boolean;
  /** Once it is, the last row can no longer be taken back. */
  reviewed: boolean;
  /** The element's attributes when the game began, to tell whether the page now wants another. */
  attributes: string;
  /** The hash of the last link that was followed. */
  link: string;
}

interface SavedGame extends Notes {
  version: 1;
  setup: Setup;
  moves: readonly Move[];
}

export const toSaved = ({ setup, moves }: Game, notes: Notes): SavedGame => ({
  version: 1,
  setup,
  moves,
  ...notes,
});

/** Throws if this is not a game that could have been played. */
export function fromSaved(saved: unknown): [Game, Notes] {
  const { version, setup, moves, ...notes } = saved as SavedGame;
  if (version !== 1 || !isSetup(setup) || !(notes.started >= 0) || typeof notes.helped !== 'boolean')
    throw new RangeError('saved game');
  return [replay(setup, moves), notes];
}
