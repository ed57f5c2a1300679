// A killed command can leave a step in the journal that never happened. The season tells which did.
import { existsSync } from 'node:fs';
import type { Season } from '../../core/season/types.ts';
import { traceBack } from '../../core/season/undo.ts';
import { readSeason } from '../season-file.ts';
import { readJournal, type Journal, type Step } from './journal.ts';

export type Direction = keyof Journal;

export const OPPOSITE = { undo: 'redo', redo: 'undo' } as const;

const isInDoubt = ({ difference, isDone }: Step): boolean => !!difference && !isDone;

function stepsThatHappened(path: string, steps: Step[], seasonNow: () => Season): Step[] {
  let isThere = existsSync(path);
  let hasReached = isThere && steps.some(isInDoubt) ? traceBack(seasonNow()) : undefined;
  const latestFirst = steps.toReversed().flatMap((step) => {
    if (step.difference) {
      if (!hasReached) return step;
      return hasReached(step.difference, step.isDone) ? { ...step, isDone: true } : [];
    }
    // A season was put aside only if it was then not there, and brought in only if it was.
    if (isThere === !!step.removedAs) return [];
    isThere = !isThere;
    // Earlier edits were made to a file that is not at hand. They are judged when it is back.
    hasReached = undefined;
    return step;
  });
  return latestFirst.reverse();
}

/** The journal with only what happened. Give the season if it has been read already. */
export function readTrueJournal(path: string, season?: Season): Journal {
  const seasonNow = (): Season => (season ??= readSeason(path));
  const journal = readJournal(path);
  for (const direction of ['undo', 'redo'] as const) {
    if (!journal[direction].at(-1)?.isReversal) continue;
    const reversal = { ...journal[direction].pop()!, isReversal: undefined };
    if (!stepsThatHappened(path, [reversal], seasonNow).length) continue;
    journal[direction].push(reversal);
    journal[OPPOSITE[direction]].pop();
  }
  return {
    undo: stepsThatHappened(path, journal.undo, seasonNow),
    redo: stepsThatHappened(path, journal.redo, seasonNow),
  };
}
