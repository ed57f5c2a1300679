import { existsSync, readdirSync, rmSync } from 'node:fs';
import { sameJson } from '../../core/season/edits/revise.ts';
import { announce, contextNow, exclusively, writeSeason, type ChangeOptions } from '../changes/change.ts';
import { differenceOf, takeBack } from '../changes/difference.ts';
import { journalPath, readJournal, writeJournal, type Journal, type Step } from '../changes/journal.ts';
import { moveSeason, nameAside, removedPath } from '../changes/removed-seasons.ts';
import { command, DRY_RUN } from '../command.ts';
import { DataError } from '../errors.ts';
import { EXTENSION, findSeason, readSeason } from '../season-file.ts';
import { print } from '../terminal.ts';

type Direction = keyof Journal;

/** A season that has just been removed or started cannot be found in the usual way, so the journals tell. */
function seasonToUndo(options: ChangeOptions, direction: Direction): string {
  const { season } = options;
  const paths =
    season === undefined
      ? readdirSync('.').flatMap((name) => /^\.(.+)\.undo$/.exec(name)?.[1] ?? [])
      : [season, season + EXTENSION];
  const [latest] = paths
    .flatMap((path) => {
      const step = readJournal(path)[direction].at(-1);
      return step ? { path, step } : [];
    })
    .sort((a, b) => b.step.at - a.step.at);
  return latest && !latest.step.difference ? latest.path : findSeason(options);
}

interface Reversal {
  /** The step that would in turn take this back. */
  inverse: Pick<Step, 'difference' | 'removedAs'>;
  carryOut: (confirm: () => void) => Promise<void> | void;
}

/** Gives `undefined` for a step that left no mark on the season, as when its command was killed. */
function reversalOf(path: string, { difference, removedAs }: Step): Reversal | undefined {
  if (removedAs) {
    const from = removedPath(path, removedAs);
    return existsSync(from) ? { inverse: {}, carryOut: () => moveSeason(from, path) } : undefined;
  }
  if (!existsSync(path)) return undefined;
  if (!difference) {
    const name = nameAside(path);
    return { inverse: { removedAs: name }, carryOut: () => moveSeason(path, removedPath(path, name)) };
  }
  const season = readSeason(path);
  const reverted = takeBack(season, difference, contextNow());
  if (sameJson(season, reverted)) return undefined;
  return {
    inverse: { difference: differenceOf(season, reverted) },
    carryOut: (confirm) => writeSeason(path, reverted, confirm),
  };
}

function reverseLatest(path: string, direction: Direction, dryRun?: boolean): Promise<Step> {
  return exclusively(path, dryRun, async (confirm) => {
    const journal = readJournal(path);
    for (let step; (step = journal[direction].pop());) {
      const reversal = reversalOf(path, step);
      if (!reversal) continue;
      if (dryRun) return step;
      await reversal.carryOut(confirm);
      journal[direction === 'undo' ? 'redo' : 'undo'].push({
        summary: step.summary,
        at: Date.now(),
        ...reversal.inverse,
      });
      await writeJournal(path, journal);
      return step;
    }
    throw new DataError(`There is nothing to ${direction} in ${path}.`);
  });
}

export const undo = command({
  usage: 'undo',
  summary: 'Take back the latest change',
  examples: [
    ['undo', 'Take back the latest change; again for the one before'],
    ['undo --list', 'See what can be taken back'],
    ['undo --redo', 'Put back what was just undone'],
  ],
  options: (parser) =>
    parser
      .options({
        redo: { type: 'boolean', describe: 'Put back the change last undone' },
        list: { type: 'boolean', describe: 'List the changes, latest first' },
        forget: { type: 'boolean', describe: 'Delete the record of past changes, and the old names in it' },
        'dry-run': DRY_RUN,
      })
      .conflicts('forget', ['redo', 'list']),
  async run(args) {
    const { dryRun } = args;
    const direction = args.redo ? 'redo' : 'undo';
    const path = args.forget ? findSeason(args) : seasonToUndo(args, direction);
    if (args.list) {
      const summaries = readJournal(path)[direction].map(({ summary }) => summary);
      print(summaries.reverse().join('\n') || `There is nothing to ${direction}.`);
    } else if (args.forget) {
      if (!dryRun) await exclusively(path, false, async () => rmSync(journalPath(path), { force: true }));
      announce({ summary: `Forgot the past changes to ${path}. They can no longer be undone.` }, dryRun);
    } else {
      const { summary } = await reverseLatest(path, direction, dryRun);
      announce({ summary: `${args.redo ? 'Redone' : 'Undone'}: ${summary}` }, dryRun);
    }
  },
});
