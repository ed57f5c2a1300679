import { changeSeason } from '../changes/change.ts';
import { DIFFERENT_SEASON, mergeCopies, type Copy } from '../changes/merge-copies.ts';
import { command, DRY_RUN, SEVERAL } from '../command.ts';
import { DataError } from '../errors.ts';
import { expandWildcards } from '../files.ts';
import { findSeason, readSeason } from '../season-file.ts';

function readCopy(file: string): Copy {
  if (/\.(csv|tsv|xlsx)$/i.test(file))
    throw new DataError(
      `${file} is a table of results, not a copy of the season. Use: dartmgr import "${file}"`,
    );
  return { file, season: readSeason(file) };
}

export const merge = command({
  usage: 'merge <files..>',
  summary: 'Merge away copies of the season into this one',
  examples: [
    ['merge away.json', 'Take its new games, corrections and removals'],
    ['merge copies/*.json --dry-run', 'See what several copies would bring'],
  ],
  options: (parser) =>
    parser.positional('files', SEVERAL).options({ 'different-season': DIFFERENT_SEASON, 'dry-run': DRY_RUN }),
  async run(args) {
    const files = args.files.flatMap(expandWildcards);
    // A copy that was saved beside the season is not the one to merge into.
    const home = findSeason(args, files);
    const copies = files.map(readCopy);
    await changeSeason({ ...args, season: home }, (season, context) =>
      mergeCopies(season, copies, args.differentSeason, context),
    );
  },
});
