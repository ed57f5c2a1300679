// The one way in which a season file is made or changed.
import { existsSync, rmSync } from 'node:fs';
import { editContext } from '../../core/season/context.ts';
import { differenceOf } from '../../core/season/difference.ts';
import { sameJson } from '../../core/season/edits/revise.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import type { GlobalOptions } from '../command.ts';
import { DataError } from '../errors.ts';
import { realPath, refuseIfOversize, writeAtomically } from '../files.ts';
import { findSeason, readSeason } from '../season-file.ts';
import { print, tell, warn } from '../terminal.ts';
import { dateWarnings } from './date-warnings.ts';
import { journalPath, writeJournal, type Journal } from './journal.ts';
import { withLock } from './lock.ts';
import { readTrueJournal } from './true-journal.ts';

export interface ChangeOptions extends GlobalOptions {
  dryRun?: boolean;
}

export interface Change {
  season: Season;
  /** What was done, in a sentence. `undo` repeats it. */
  summary: string;
  /** Said in place of all else if the season turns out to be as it was. */
  ifUnchanged?: string;
  details?: string[];
  warnings?: string[];
}

export const contextNow = (): EditContext => editContext(new Date(), Math.random);

export function announce(
  { summary, details = [], warnings = [] }: Omit<Change, 'season'>,
  dryRun?: boolean,
): void {
  if (dryRun) tell('This is a dry run: nothing is changed.', 'bold');
  print([summary, ...details.map((detail) => `  ${detail}`)].join('\n'));
  warnings.forEach(warn);
}

/** Runs `work` under the season's lock. A dry run needs none, so it also works where nothing can be written. */
export const exclusively = <Value>(
  path: string,
  dryRun: boolean | undefined,
  work: (confirm: () => void) => Promise<Value>,
): Promise<Value> => (dryRun ? work(() => {}) : withLock(realPath(path), work));

export async function writeSeason(
  path: string,
  season: Season,
  beforeReplacing: () => unknown,
): Promise<void> {
  const bytes = Buffer.from(serialiseSeason(season));
  refuseIfOversize(`With this change, ${path}`, bytes.length);
  await writeAtomically(path, bytes, beforeReplacing);
}

/**
 * Writes an edited season between two journals. The first goes before it, since `undo` can tell that a step never
 * happened, but could not know of a missing one.
 */
export async function writeEdit(
  path: string,
  season: Season,
  journals: { intended: Journal; done: Journal },
  confirm: () => void,
): Promise<void> {
  await writeSeason(path, season, async () => {
    confirm();
    await writeJournal(path, journals.intended);
  });
  // The edit stands, so this must not fail the command. The season itself shows that its step is done.
  await writeJournal(path, journals.done).catch(() => {});
}

/** Reads the season, edits it, writes it and says so. If `edit` throws, nothing is written. */
export async function changeSeason(
  options: ChangeOptions,
  edit: (season: Season, context: EditContext) => Change,
): Promise<void> {
  const path = findSeason(options);
  const change = await exclusively(path, options.dryRun, async (confirm) => {
    const before = readSeason(path);
    const context = contextNow();
    const made = edit(before, context);
    if (sameJson(before, made.season)) return made.ifUnchanged ? { summary: made.ifUnchanged } : made;
    if (!options.dryRun) {
      const { undo } = readTrueJournal(path, before);
      const step = { summary: made.summary, at: Date.now(), difference: differenceOf(before, made.season) };
      const intended = { undo: [...undo, step], redo: [] };
      const done = { undo: [...undo, { ...step, isDone: true }], redo: [] };
      await writeEdit(path, made.season, { intended, done }, confirm);
    }
    return {
      ...made,
      warnings: [...(made.warnings ?? []), ...dateWarnings(before, made.season, context.now)],
    };
  });
  announce(change, options.dryRun);
}

/** Writes a new season file, and never over another file. */
export const createSeasonFile = (path: string, season: Season, dryRun?: boolean): Promise<void> =>
  exclusively(path, dryRun, async (confirm) => {
    if (existsSync(path))
      throw new DataError(`${path} is already there. Name another file with --season FILE.`);
    if (dryRun) return;
    rmSync(journalPath(path), { force: true });
    await writeSeason(path, season, confirm);
  });
