// How this device likes to play.
import * as v from 'valibot';
import { computerSchema } from '../../../core/darts/stored-match.ts';
import { formatSchema } from '../../../core/darts/x01/kind.ts';

export const ENTRY_MODES = ['total', 'darts', 'board', 'left'] as const;
export const LINE_UPS = ['singles', 'pairs', 'alone'] as const;
export const START_RANGE = [2, 9999] as const;

export const choicesSchema = v.object({
  entry: v.picklist(ENTRY_MODES),
  lineUp: v.picklist(LINE_UPS),
  caller: v.optional(v.boolean()),
  // What is left out of the format is the season's own.
  ...v.partial(formatSchema).entries,
  /** Without it, single legs. */
  length: v.optional(v.picklist(['firstTo', 'bestOf'])),
  /** The wins needed, however the length is put. */
  legs: v.number(),
  sets: v.number(),
  /** Whom a player on their own takes on. */
  computer: v.optional(computerSchema),
});

export type Choices = v.InferOutput<typeof choicesSchema>;
export type EntryMode = Choices['entry'];
export type LineUp = Choices['lineUp'];

export const DEFAULT_CHOICES: Choices = { entry: 'total', lineUp: 'singles', legs: 2, sets: 1 };
