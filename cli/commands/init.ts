import { STANDARD_FORMAT } from '../../core/darts/x01/format.ts';
import { createSeason } from '../../core/season/edits/settings.ts';
import { contextNow } from '../changes/change.ts';
import { FORMAT_OPTIONS, formatWith, readLimit, startSeason } from '../changes/new-season.ts';
import { command, DRY_RUN, REQUIRED, textOption, valueOption } from '../command.ts';

export const init = command({
  usage: 'init <title>',
  summary: 'Start a season',
  examples: [
    ['init "Winter 2026"', 'Write winter-2026.season.json'],
    ['init League --players "Ann,Bob" --limit 51', 'With its players and a dart limit'],
  ],
  options: (parser) =>
    parser.positional('title', REQUIRED).options({
      players: textOption('Names, apart by commas'),
      limit: valueOption('The dart limit: a multiple of 3, or none. 99 unless given', readLimit),
      ...FORMAT_OPTIONS,
      'dry-run': DRY_RUN,
    }),
  async run(args) {
    const players = args.players?.split(',').filter((name) => name.trim());
    const format = formatWith(STANDARD_FORMAT, args);
    await startSeason(
      createSeason(args.title, contextNow(), { players, dartLimit: args.limit, format }),
      args,
    );
  },
});
