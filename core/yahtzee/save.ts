// The game in hand, and how it is stored: its setup and moves, with its notes beside them.
import * as v from 'valibot';
import { RANDOM_VERSION } from '../random.ts';
import { readFormat, versionAfter } from './format.ts';
import { canTakeBack, isInProgress, playMoves, startGame, type Game, type Move } from './game.ts';
import { RULES } from './rules.ts';
import { SetupSchema, type Setup } from './setup.ts';

const VERSION = 1;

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
  /** The hash of the challenge that this game answers. */
  challenge?: string;
  /** In a game for one, the score that the coach plays to beat. */
  target?: number;
  /** In a game with others, the coach plays for score and not to win. */
  forScore?: boolean;
  /** Its result was deleted from the history, and is not to come back. */
  unlisted?: boolean;
}

export interface Save {
  game: Game;
  notes: Notes;
  /** The unfinished game that this one took the place of. */
  left?: Save;
}

export interface StoredSave extends Notes {
  version: typeof VERSION;
  setup: Setup;
  moves: readonly Move[];
  left?: StoredSave;
}

const MoveSchema = v.union([
  v.object({ hold: v.array(v.number()) }),
  v.object({ roll: v.literal(true) }),
  v.object({ dice: v.array(v.number()) }),
  // Yatzy has every row. Whether this game has it is for the rules to say.
  v.object({ score: v.picklist(RULES.yatzy.rows) }),
]);

const SaveSchema = v.object({
  version: v.literal(VERSION),
  setup: SetupSchema,
  moves: v.array(MoveSchema),
  left: v.optional(v.unknown()),
});

const NotesSchema = v.object({
  started: v.pipe(v.number(), v.minValue(0)),
  coachOn: v.optional(v.boolean(), false),
  helped: v.boolean(),
  reviewed: v.optional(v.boolean(), false),
  attributes: v.optional(v.string(), '{}'),
  link: v.optional(v.string(), ''),
  challenge: v.optional(v.string()),
  target: v.optional(v.pipe(v.number(), v.integer())),
  forScore: v.optional(v.boolean()),
  unlisted: v.optional(v.boolean()),
});

const NewerSaveSchema = v.union([
  v.object({ version: versionAfter(VERSION) }),
  v.object({ setup: v.object({ generator: versionAfter(RANDOM_VERSION) }) }),
]);

export const writeSave = ({ game: { setup, moves }, notes, left }: Save): StoredSave => ({
  version: VERSION,
  setup,
  moves,
  ...notes,
  ...(left && { left: writeSave(left) }),
});

/** Throws a refusal if this is a later release's, or not a game that could have been played. */
export function readSave(stored: unknown): Save {
  const { setup, moves, left } = readFormat(SaveSchema, NewerSaveSchema, stored);
  const notes = readFormat(NotesSchema, NewerSaveSchema, stored);
  return { game: playMoves(setup, moves), notes, ...(left ? { left: readSave(left) } : {}) };
}

/** What to keep as a game leaves the table. A stray roll or two does not push out a game that was left before. */
function gameToKeep({ game, notes, left }: Save): Save | undefined {
  return isInProgress(game) && (game.turns.length || !left) ? { game, notes } : left;
}

/** A game about to begin. The coach stays as the last game left it, and a link stays followed. */
export function newSave(setup: Setup, started: number, attributes = '{}', last?: Save): Save {
  const { coachOn = false, link = '', forScore } = last?.notes ?? {};
  return {
    game: startGame(setup),
    notes: {
      started,
      coachOn,
      helped: false,
      reviewed: false,
      attributes,
      link,
      ...(forScore && { forScore }),
    },
    left: last && gameToKeep(last),
  };
}

/** The game that was left comes back, and this one is kept in its place if it is unfinished. */
export const bringBack = ({ game, notes, left }: Save): Save => ({
  game: left!.game,
  notes: { ...left!.notes, attributes: notes.attributes, link: notes.link },
  left: gameToKeep({ game, notes }),
});

export const withNotes = (save: Save, changes: Partial<Notes>): Save => ({
  ...save,
  notes: { ...save.notes, ...changes },
});

/** A game is helped for good once the coach has been on between its first roll and its end. */
export const withCoach = (save: Save, coachOn: boolean): Save =>
  withNotes(save, { coachOn, helped: save.notes.helped || (coachOn && isInProgress(save.game)) });

export const withGame = (save: Save, game: Game): Save => withCoach({ ...save, game }, save.notes.coachOn);

/** Before the first roll, the mark comes and goes with the coach. */
export const isHelped = ({ game, notes }: Save): boolean =>
  notes.helped || (notes.coachOn && !game.moves.length);

/** Whether this is an unfinished game with rolls or rows that the other lacks. Holds are not worth counting. */
export function hasPlayMissingFrom({ game }: Save, { game: other }: Save): boolean {
  const played = ({ moves }: Game): Move[] => moves.filter((move) => !('hold' in move));
  const own = played(game);
  const isPartOfOther =
    JSON.stringify([game.setup, own]) === JSON.stringify([other.setup, played(other).slice(0, own.length)]);
  return isInProgress(game) && !isPartOfOther;
}

/** The review shows what would have been better, so nothing is taken back after it. */
export const canUndo = ({ game, notes }: Save): boolean => canTakeBack(game) && !notes.reviewed;
