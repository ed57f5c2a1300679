// How this device likes to play.
import * as v from 'valibot';
import { gameFormatSchema } from '../../../core/darts/game-format.ts';
import { computerSchema } from '../../../core/darts/stored-match.ts';
import { formatSchema } from '../../../core/darts/x01/kind.ts';

export const ENTRY_MODES = ['total', 'darts', 'board', 'left'] as const;
export const START_RANGE = [2, 9999] as const;

export const choicesSchema = v.object({
  entry: v.picklist(ENTRY_MODES),
  /** The computer plays only if this is `alone`. */
  lineUp: v.picklist(['singles', 'pairs', 'alone']),
  /** Players a side. Without it, `lineUp` tells. */
  sideSize: v.optional(v.number()),
  /** The players of the match that was started last. */
  lastPlayers: v.optional(v.array(v.string())),
  /** Any game but x01. */
  game: v.optional(gameFormatSchema),
  caller: v.optional(v.boolean()),
  // What is left out of the format is the season's own.
  ...v.partial(formatSchema).entries,
  /** Without it, single legs. */
  length: v.optional(v.picklist(['firstTo', 'bestOf'])),
  /** The wins needed, however the length is put. */
  legs: v.number(),
  sets: v.number(),
  /** So many legs are all played, in place of a `length`. */
  allLegs: v.optional(v.number()),
  computer: v.optional(computerSchema),
});

export type Choices = v.InferOutput<typeof choicesSchema>;
export type EntryMode = Choices['entry'];

export const DEFAULT_CHOICES: Choices = { entry: 'total', lineUp: 'singles', legs: 2, sets: 1 };
