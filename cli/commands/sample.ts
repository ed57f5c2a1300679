import { existsSync } from 'node:fs';
import { fileNameFor, startSeason } from '../changes/new-season.ts';
import { command, DRY_RUN } from '../command.ts';
import { isSample } from '../season-file.ts';
import { tell } from '../terminal.ts';

export const sample = command({
  usage: 'sample',
  summary: 'Write "Top Flights", a made-up season to try things on',
  examples: [['sample', 'Write top-flights.season.json']],
  options: (parser) => parser.options({ 'dry-run': DRY_RUN }),
  async run(args) {
    const season = (await import('../../core/season/sample.ts')).sampleSeason();
    const path = args.season ?? fileNameFor(season.settings.title);
    if (existsSync(path) && isSample(path)) return tell(`The sample is already there, in ${path}.`);
    await startSeason(season, args);
    tell('Its players and results are made up. Try "dartmgr report", or "dartmgr report --pdf".');
  },
});
