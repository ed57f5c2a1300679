// The game in hand, and how it is stored: its setup and moves, with its notes beside them.
import * as v from 'valibot';
import { RANDOM_VERSION } from '../random.ts';
import { readFormat, versionAfter } from './format.ts';
import { canTakeBack, isInProgress, isOver, playMoves, startGame, type Game, type Move } from './game.ts';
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
}

export interface Save {
  game: Game;
  notes: Notes;
}

export interface StoredSave extends Notes {
  version: typeof VERSION;
  setup: Setup;
  moves: readonly Move[];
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
  started: v.pipe(v.number(), v.minValue(0)),
  coachOn: v.optional(v.boolean(), false),
  helped: v.boolean(),
  reviewed: v.optional(v.boolean(), false),
  attributes: v.optional(v.string(), '{}'),
  link: v.optional(v.string(), ''),
});

const NewerSaveSchema = v.union([
  v.object({ version: versionAfter(VERSION) }),
  v.object({ setup: v.object({ generator: versionAfter(RANDOM_VERSION) }) }),
]);

export const writeSave = ({ game: { setup, moves }, notes }: Save): StoredSave => ({
  version: VERSION,
  setup,
  moves,
  ...notes,
});

/** Throws a refusal if this is a later release's, or not a game that could have been played. */
export function readSave(stored: unknown): Save {
  const { setup, moves, started, coachOn, helped, reviewed, attributes, link } = readFormat(
    SaveSchema,
    NewerSaveSchema,
    stored,
  );
  return { game: playMoves(setup, moves), notes: { started, coachOn, helped, reviewed, attributes, link } };
}

/** A game about to begin. The coach stays as the last game left it, and a link stays followed. */
export function newSave(setup: Setup, started: number, attributes = '{}', last?: Save): Save {
  const { coachOn = false, link = '' } = last?.notes ?? {};
  return {
    game: startGame(setup),
    notes: { started, coachOn, helped: coachOn, reviewed: false, attributes, link },
  };
}

export const withNotes = ({ game, notes }: Save, changes: Partial<Notes>): Save => ({
  game,
  notes: { ...notes, ...changes },
});

/** A game is helped once the coach has been on before its end. */
export const withCoach = (save: Save, coachOn: boolean): Save =>
  withNotes(save, { coachOn, helped: save.notes.helped || (coachOn && !isOver(save.game)) });

export const withGame = ({ notes }: Save, game: Game): Save =>
  withNotes({ game, notes }, { helped: notes.helped || (notes.coachOn && isInProgress(game)) });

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
