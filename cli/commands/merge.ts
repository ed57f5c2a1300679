import { kindOfLink } from '../../core/league/links/fragment.ts';
import { changeSeason } from '../changes/change.ts';
import { DIFFERENT_SEASON, mergeCopies, type Copy } from '../changes/merge-copies.ts';
import { command, DRY_RUN, SEVERAL } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';
import { expandWildcards } from '../files.ts';
import { findSeason, readSeason } from '../season-file.ts';

const isLink = (word: string): boolean => !!kindOfLink(word) || /^https?:\/\//.test(word);

function readCopy(file: string): Copy {
  if (/\.(csv|tsv|xlsx)$/i.test(file))
    throw new DataError(
      `${file} is a table of results, not a copy of the season. Use: dartmgr import "${file}"`,
    );
  return { file, season: readSeason(file) };
}

export const merge = command({
  usage: 'merge <files..>',
  summary: "Merge away copies of the season, or a result's link, into this one",
  examples: [
    ['merge away.json', 'Take its new games, corrections and removals'],
    ['merge copies/*.json --dry-run', 'See what several copies would bring'],
    ['merge "https://…#result=…"', 'See the card that a captain sent, and enter it'],
  ],
  options: (parser) =>
    parser.positional('files', SEVERAL).options({
      'different-season': DIFFERENT_SEASON,
      replace: { type: 'boolean', describe: "Take a link's version where the season has another" },
      'dry-run': DRY_RUN,
    }),
  async run(args) {
    const links = args.files.filter(isLink);
    if (links.length) {
      if (links.length < args.files.length)
        throw new UsageError('Merge links and files in separate calls. Put a link in quotation marks.');
      const { mergeLinks } = await import('../league/merge-links.ts');
      return mergeLinks(links, args);
    }
    const files = args.files.flatMap(expandWildcards);
    // A copy that was saved beside the season is not the one to merge into.
    const home = findSeason(args, files);
    const copies = files.map(readCopy);
    await changeSeason({ ...args, season: home }, (season, context) =>
      mergeCopies(season, copies, args.differentSeason, context),
    );
  },
});
