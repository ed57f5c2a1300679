import { SHEET_COLUMNS } from '../../core/import/results/columns.ts';
import { printoutOf } from '../../core/report/printouts.ts';
import { command } from '../command.ts';
import { refuseSharedOutput, writeOutput } from '../output.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { writePrintout } from '../printing/printout.ts';
import { TITLE } from '../printing/scope.ts';
import { openSeason } from '../season-file.ts';

/** The headings alone, after the mark by which Excel tells UTF-8. */
const blankCsv = (separator: string): string =>
  `\ufeff${SHEET_COLUMNS.map(({ name }) => name).join(separator)}\r\n`;

/** Where a comma marks the decimals, Excel parts columns at semicolons. */
const localSeparator = (): string => ((0.5).toLocaleString().includes(',') ? ';' : ',');

export const sheet = command({
  usage: 'sheet',
  summary: "Write the season's score sheet, for games away from the tablet",
  examples: [
    ['sheet --copies 20', 'A PDF of twenty sheets'],
    ['sheet --csv', 'The blank spreadsheet to type them into, for "dartmgr import"'],
  ],
  options: (parser) =>
    parser.options({
      pdf: { type: 'string', describe: 'The PDF to write' },
      csv: { type: 'string', describe: 'Write the matching blank spreadsheet, to this file if one is named' },
      title: TITLE,
      ...PRINT_OPTIONS,
    }),
  async run(args) {
    refuseSharedOutput({ pdf: args.pdf === '-', csv: args.csv === '-' });
    const { path: seasonPath, season } = openSeason(args);
    if (args.csv !== undefined) {
      // One that has been filled in starts like a blank one, and is somebody's evening of work.
      const mayReplace = (existing: Buffer): boolean =>
        [',', ';'].map(blankCsv).includes(existing.toString());
      await writeOutput({
        content: blankCsv(localSeparator()),
        named: args.csv,
        suffix: 'sheet.csv',
        seasonPath,
        mayReplace,
        force: args.force,
      });
      if (args.pdf === undefined) return;
    }
    await writePrintout(
      printoutOf(season, { kind: 'sheet', title: args.title?.trim() || undefined }),
      seasonPath,
      args,
    );
  },
});
