// What a player has done beyond the statistics of each layout.
import * as v from 'valibot';
import type { Game } from './types.ts';

const Numbers = v.optional(v.array(v.number()), []);

/** Each list holds a number once, the latest last. */
export const ProgressSchema = v.object({
  version: v.literal(1),
  /** The days whose deal was won. */
  days: Numbers,
  /** Those of them that were won on the day itself, which make the streak. */
  daysOnTime: Numbers,
  /** The puzzles solved: by number, or by day. */
  puzzles: Numbers,
  // The fingerprints of deals. A save knows nothing of what came after it, so these remember for it.
  helped: Numbers,
  saved: Numbers,
  won: Numbers,
});

export type Progress = v.InferOutput<typeof ProgressSchema>;
export type ProgressList = Exclude<keyof Progress, 'version'>;
/** The numbers to add to each list. */
export type ProgressChange = Partial<Record<ProgressList, number[]>>;

export const NO_PROGRESS: Progress = v.parse(ProgressSchema, { version: 1 });

const DEALS_REMEMBERED = 500;

export function withProgress(progress: Progress, change: ProgressChange): Progress {
  const joined = (list: ProgressList): number[] => [...new Set([...progress[list], ...(change[list] ?? [])])];
  const latest = (list: ProgressList): number[] => joined(list).slice(-DEALS_REMEMBERED);
  return {
    version: 1,
    days: joined('days'),
    daysOnTime: joined('daysOnTime'),
    puzzles: joined('puzzles'),
    helped: latest('helped'),
    saved: latest('saved'),
    won: latest('won'),
  };
}

export const fingerprintOf = ({ layout, deal }: Game): number =>
  [...layout.slots.flat(), ...deal.faces].reduce((hash, value) => (hash * 43 + value) | 0, 0);

/** The first numbered puzzle after this one that is still to be solved. */
export function nextPuzzle({ puzzles }: Progress, after = 0): number {
  let number = after + 1;
  while (puzzles.includes(number)) number++;
  return number;
}
