import { readdirSync, rmSync } from 'node:fs';
import { announce, exclusively, type ChangeOptions } from '../changes/change.ts';
import { journalPath, readJournal } from '../changes/journal.ts';
import { reverseLatest } from '../changes/reverse.ts';
import { readTrueJournal, type Direction } from '../changes/true-journal.ts';
import { command, DRY_RUN } from '../command.ts';
import { EXTENSION, findSeason } from '../season-file.ts';
import { print } from '../terminal.ts';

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
        force: { type: 'boolean', describe: 'Take it back though its records were changed by other means' },
        skip: { type: 'boolean', describe: 'Let the latest change stand, and drop it from the list' },
        forget: { type: 'boolean', describe: 'Delete the record of past changes, and the old names in it' },
        'dry-run': DRY_RUN,
      })
      .conflicts({ forget: ['redo', 'list'], skip: ['force', 'list', 'forget'] }),
  async run(args) {
    const { dryRun } = args;
    const direction = args.redo ? 'redo' : 'undo';
    const path = args.forget ? findSeason(args) : seasonToUndo(args, direction);
    if (args.list) {
      const summaries = readTrueJournal(path)[direction].map(({ summary }) => summary);
      print(summaries.reverse().join('\n') || `There is nothing to ${direction}.`);
    } else if (args.forget) {
      if (!dryRun) await exclusively(path, false, async () => rmSync(journalPath(path), { force: true }));
      announce({ summary: `Forgot the past changes to ${path}. They can no longer be undone.` }, dryRun);
    } else {
      const { summary } = await reverseLatest(path, direction, args);
      const outcome = args.skip ? 'Skipped' : args.redo ? 'Redone' : 'Undone';
      announce({ summary: `${outcome}: ${summary}` }, dryRun);
    }
  },
});
