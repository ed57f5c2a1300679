import { existsSync } from 'node:fs';
import { dayOf } from '../../core/season/context.ts';
import { contextNow } from '../changes/change.ts';
import { fileNameFor, startSeason } from '../changes/new-season.ts';
import { command, DRY_RUN } from '../command.ts';
import { isSample } from '../season-file.ts';
import { tell } from '../terminal.ts';

export const sample = command({
  usage: 'sample',
  summary: 'Write "Top Flights", a made-up season to try things on',
  examples: [
    ['sample', 'Write top-flights.season.json'],
    ['sample --league', 'A team league in mid-season, with fixtures and a cup'],
  ],
  options: (parser) =>
    parser.options({
      league: { type: 'boolean', describe: 'Write "Oche Valley League", of teams' },
      'dry-run': DRY_RUN,
    }),
  async run(args) {
    const season = args.league
      ? (await import('../../core/league/sample.ts')).sampleLeague(dayOf(contextNow().now))
      : (await import('../../core/season/sample.ts')).sampleSeason();
    const path = args.season ?? fileNameFor(season.settings.title);
    if (existsSync(path) && isSample(path)) return tell(`The sample is already there, in ${path}.`);
    await startSeason(season, args);
    tell('Its players and results are made up. Try "dartmgr report", or "dartmgr report --pdf".');
  },
});
