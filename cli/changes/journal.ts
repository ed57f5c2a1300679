// What `undo` needs, in a hidden file beside the season: for each change, the records that it touched.
import { readFileSync } from 'node:fs';
import { companionOf, realPath, writeAtomically } from '../files.ts';
import type { Difference } from './difference.ts';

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
}

/** Each list has its latest step last. A step with no `difference` and no `removedAs` brought the file in. */
export interface Journal {
  undo: Step[];
  redo: Step[];
}

export const journalPath = (seasonPath: string): string => companionOf(realPath(seasonPath), 'undo');

/** A journal that is missing, damaged or of another version is an empty one: it must never bar the season. */
export function readJournal(seasonPath: string): Journal {
  try {
    const { version, undo, redo } = JSON.parse(readFileSync(journalPath(seasonPath), 'utf8'));
    if (version === VERSION && [...undo, ...redo].every((step) => step.summary)) return { undo, redo };
  } catch {
    // Falls through to the empty journal.
  }
  return { undo: [], redo: [] };
}

export const writeJournal = (seasonPath: string, { undo, redo }: Journal): Promise<void> =>
  writeAtomically(
    journalPath(seasonPath),
    JSON.stringify({ version: VERSION, undo: undo.slice(-STEPS_KEPT), redo }),
  );

export const recordStep = (seasonPath: string, step: Omit<Step, 'at'>): Promise<void> =>
  writeJournal(seasonPath, {
    undo: [...readJournal(seasonPath).undo, { ...step, at: Date.now() }],
    redo: [],
  });
