// What `undo` needs, in a hidden file beside the season: for each change, the records that it touched.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Difference } from '../../core/season/difference.ts';
import { refuseIfTooDeep } from '../../core/season/file/json.ts';
import { anyId, settingsSchema, text } from '../../core/season/file/records.ts';
import { LISTS, rulesOf } from '../../core/season/lists.ts';
import { companionOf, realPath, writeAtomically } from '../files.ts';

const VERSION = 1;
const STEPS_KEPT = 100;

export interface Step {
  summary: string;
  /** Milliseconds since 1970. */
  at: number;
  /** For an edit. */
  difference?: Difference;
  /** For a season that was put aside: its name in the folder of removed seasons. */
  removedAs?: string;
  /** An edit is noted before the season is written, and marked after. Without the mark, only the season can tell. */
  isDone?: boolean;
  /** Until it is done: it takes back the latest step of the other list, which is still there. */
  isReversal?: boolean;
}

/** Each list has its latest step last. A step with no `difference` and no `removedAs` brought the file in. */
export interface Journal {
  undo: Step[];
  redo: Step[];
}

/** Undo writes these records into the season, so each must be sound. */
const revisionOf = (record: v.GenericSchema) => v.tuple([record, record]);

const listSchema = (list: string) =>
  v.object({
    added: v.array(v.string()),
    checksums: v.optional(v.array(v.number())),
    revised: v.array(revisionOf(rulesOf(list).schema(anyId))),
  });

/** In the file, the lists stand beside the settings. */
const storedDifference = v.objectWithRest(
  {
    settings: v.optional(revisionOf(settingsSchema)),
    ...Object.fromEntries([...LISTS.keys()].map((list) => [list, v.optional(listSchema(list))])),
  },
  listSchema(''),
);

export const differenceSchema = v.pipe(
  // Checked where it lies, so that the records keep their unknown fields.
  v.custom<Record<string, unknown>>((stored) => v.is(storedDifference, stored)),
  v.transform(({ settings, ...lists }) => ({ settings, lists }) as Difference),
);

export const storedDifferenceOf = ({ settings, lists }: Difference): object => ({ settings, ...lists });

const stepSchema = v.looseObject({
  summary: text,
  at: v.number(),
  difference: v.optional(differenceSchema),
  removedAs: v.optional(text),
  isDone: v.optional(v.boolean()),
  isReversal: v.optional(v.boolean()),
});

const journalSchema = v.object({
  version: v.literal(VERSION),
  undo: v.array(stepSchema),
  redo: v.array(stepSchema),
});

const toStored = ({ difference, ...step }: Step): object => ({
  ...step,
  difference: difference && storedDifferenceOf(difference),
});

export const journalPath = (seasonPath: string): string => companionOf(realPath(seasonPath), 'undo');

/** A journal that is missing, damaged or of another version is an empty one: it must never bar the season. */
export function readJournal(seasonPath: string): Journal {
  try {
    const data = JSON.parse(readFileSync(journalPath(seasonPath), 'utf8'));
    refuseIfTooDeep(data);
    const { undo, redo } = v.parse(journalSchema, data);
    return { undo, redo };
  } catch {
    return { undo: [], redo: [] };
  }
}

export const writeJournal = (seasonPath: string, { undo, redo }: Journal): Promise<void> =>
  writeAtomically(
    journalPath(seasonPath),
    JSON.stringify({
      version: VERSION,
      undo: undo.slice(-STEPS_KEPT).map(toStored),
      redo: redo.map(toStored),
    }),
  );

/** For a step that moves the file. Edits are noted by `writeEdit`. */
export const recordStep = (seasonPath: string, step: Pick<Step, 'summary' | 'removedAs'>): Promise<void> =>
  writeJournal(seasonPath, {
    undo: [...readJournal(seasonPath).undo, { ...step, at: Date.now() }],
    redo: [],
  });
