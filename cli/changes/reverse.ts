// Undo and redo are one act: the latest step of one list is taken back, and what that did goes on the other.
import { differenceOf, type Difference } from '../../core/season/difference.ts';
import { listsOf, rulesOf } from '../../core/season/lists.ts';
import { Refusal } from '../../core/season/refusal.ts';
import type { Season } from '../../core/season/types.ts';
import { takeBack } from '../../core/season/undo.ts';
import { DataError } from '../errors.ts';
import { readSeason } from '../season-file.ts';
import { contextNow, exclusively, writeEdit } from './change.ts';
import { describeRecord } from './describe-record.ts';
import { writeJournal, type Journal, type Step } from './journal.ts';
import { moveSeason, nameAside, removedPath } from './removed-seasons.ts';
import { OPPOSITE, readTrueJournal, type Direction } from './true-journal.ts';

interface ReverseOptions {
  dryRun?: boolean;
  force?: boolean;
  skip?: boolean;
}

function whatChanged(season: Season, { values }: Refusal): string {
  const list = String(values.list);
  if (values.id === undefined) return 'the settings have been changed';
  const record = listsOf(season)
    .get(list)
    ?.find(({ id }) => id === values.id);
  return record
    ? `${describeRecord(season, list, record)} has been changed`
    : `the ${rulesOf(list).noun} [${values.id}] has gone from the file`;
}

function reverted(
  season: Season,
  summary: string,
  difference: Difference,
  direction: Direction,
  force?: boolean,
): Season {
  try {
    return takeBack(season, difference, contextNow(), { force });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const call = direction === 'redo' ? 'dartmgr undo --redo' : 'dartmgr undo';
    throw new DataError(
      `Cannot ${direction}: ${summary}\n` +
        `Since then, ${whatChanged(season, error)}, perhaps in an editor. Nothing was changed.\n` +
        `  ${call} --force    goes ahead, and that later change is lost\n` +
        `  ${call} --skip     leaves this one as it is, so that you can ${direction} the next`,
    );
  }
}

/** Brings back a season that was put aside, or puts aside one that was brought in. Gives its name among those. */
function moveBack(path: string, { removedAs }: Step, dryRun?: boolean): string | undefined {
  const name = removedAs ?? nameAside(path);
  if (removedAs) moveSeason(removedPath(path, name), path, dryRun);
  else moveSeason(path, removedPath(path, name), dryRun);
  return removedAs ? undefined : name;
}

/** Gives the step that was taken back, or skipped. */
export function reverseLatest(
  path: string,
  direction: Direction,
  { dryRun, force, skip }: ReverseOptions,
): Promise<Step> {
  return exclusively(path, dryRun, async (confirm) => {
    const journal = readTrueJournal(path);
    const step = journal[direction].at(-1);
    if (!step) throw new DataError(`There is nothing to ${direction} in ${path}.`);
    const { summary, difference } = step;
    const without = { ...journal, [direction]: journal[direction].slice(0, -1) };
    const withInverse = (base: Journal, inverse: Partial<Step>): Journal => ({
      ...base,
      [OPPOSITE[direction]]: [...base[OPPOSITE[direction]], { summary, at: Date.now(), ...inverse }],
    });

    if (skip) {
      if (!dryRun) await writeJournal(path, without);
    } else if (difference) {
      const before = readSeason(path);
      const season = reverted(before, summary, difference, direction, force);
      const inverse = differenceOf(before, season);
      const intended = withInverse(journal, { difference: inverse, isReversal: true });
      const done = withInverse(without, { difference: inverse, isDone: true });
      if (!dryRun) await writeEdit(path, season, { intended, done }, confirm);
    } else {
      const removedAs = moveBack(path, step, dryRun);
      if (!dryRun) await writeJournal(path, withInverse(without, { removedAs }));
    }
    return step;
  });
}
