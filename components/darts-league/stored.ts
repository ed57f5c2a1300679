// What the desk keeps beside a season, under that season's key: its history, and cards that are half typed.
import * as v from 'valibot';
import type { Boxes } from '../../core/league/card-form.ts';
import type { Difference } from '../../core/season/difference.ts';
import { readVersion, type StoredKind } from '../shared/storage/kinds.ts';

export const HISTORIES = 'league-history/';
export const DRAFTS = 'league-drafts/';
export const MOST_STEPS = 200;

export interface Step {
  id: string;
  label: string;
  /** When it was first made, in milliseconds. */
  at: number;
  isUndone: boolean;
  /** What was last done: taking this back undoes the step, or redoes one that is undone. */
  difference: Difference;
}

export interface History {
  version: 1;
  /** When a step was last made, undone or redone. */
  changedAt: number;
  /** Oldest first. */
  steps: Step[];
}

const record = v.looseObject({ id: v.string() });
const differenceSchema = v.object({
  settings: v.optional(v.tuple([v.looseObject({}), v.looseObject({})])),
  lists: v.record(
    v.string(),
    v.object({
      added: v.array(v.string()),
      checksums: v.optional(v.array(v.number())),
      revised: v.array(v.tuple([record, record])),
    }),
  ),
});

const historySchema = v.object({
  version: v.literal(1),
  changedAt: v.number(),
  steps: v.array(
    v.object({
      id: v.string(),
      label: v.string(),
      at: v.number(),
      isUndone: v.boolean(),
      difference: v.custom<Difference>((difference) => v.is(differenceSchema, difference)),
    }),
  ),
});

/** A step is new, or takes the place of the one with its id. `null` forgets them all. */
export const historyKind: StoredKind<History, { step: Step; at: number } | null> = {
  read: readVersion(1, (stored) => v.parse(historySchema, stored)),
  apply(history, change) {
    if (!change) return undefined;
    const steps = new Map([...(history?.steps ?? []), change.step].map((step) => [step.id, step]));
    return { version: 1, changedAt: change.at, steps: [...steps.values()].slice(-MOST_STEPS) };
  },
};

const draftSchema = v.object({ version: v.literal(1), boxes: v.record(v.string(), v.string()) });

export interface Draft {
  version: 1;
  boxes: Boxes;
}

export const readDraft = readVersion<Draft>(1, (stored) => v.parse(draftSchema, stored));
