import { existsSync } from 'node:fs';
import { changeSettings } from '../../core/season/edits/settings.ts';
import { CORRECTION_CHOICES } from '../../core/import/legs/import-legs.ts';
import type { FileOptions } from '../../core/import/read-file.ts';
import type { Reading } from '../../core/import/shapes/reading.ts';
import { adoptOrigin, shareOrigin } from '../../core/season/merge/merge.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import { changeSeason, type Change, type ChangeOptions } from '../changes/change.ts';
import { DIFFERENT_SEASON, mergeCopies, type Copy } from '../changes/merge-copies.ts';
import { startSeason } from '../changes/new-season.ts';
import { command, DRY_RUN, REQUIRED, textOption } from '../command.ts';
import { inFile } from '../errors.ts';
import { readBytes } from '../files.ts';
import { importResults } from '../results/import-results.ts';
import { ADD_PLAYERS, DATE_ORDER } from '../results/keyed-leg.ts';
import { EXTENSION, isSample, readSeason, seasonFromText, seasonsIn } from '../season-file.ts';

async function readContent(
  options: FileOptions & { file: string },
): Promise<{ season: Season } | { reading: Reading }> {
  const { file, encoding } = options;
  const { readImportFile } = await import('../../core/import/read-file.ts');
  const content = await readImportFile(readBytes(file), options).catch((error) => {
    throw inFile(file, error);
  });
  if ('reading' in content) return content;
  // An encoding that was only guessed is checked, as it is for any season.
  return { season: encoding ? seasonFromText(content.seasonText, file) : readSeason(file) };
}

/** Whether there is no season to import into, the sample being none. */
const hasNoHome = ({ season }: ChangeOptions): boolean =>
  season === undefined
    ? seasonsIn('.').every(isSample)
    : !existsSync(season) && !existsSync(season + EXTENSION);

/** A season with no games yet becomes the imported one. Any other takes it as a copy to merge. */
function importSeason(
  home: Season,
  copy: Copy,
  differentSeason: boolean | undefined,
  context: EditContext,
): Change {
  if (home.games.length || shareOrigin(home, copy.season))
    return mergeCopies(home, [copy], differentSeason, context);
  const adopted = changeSettings(adoptOrigin(home, copy.season, context), copy.season.settings, context);
  return mergeCopies(adopted, [copy], true, context);
}

export const importCommand = command({
  usage: 'import <file>',
  summary: 'Bring in results (CSV, TSV, xlsx, DartConnect) or a season file',
  examples: [
    ['import week-3.xlsx', 'Add the legs in a spreadsheet'],
    ['import by-leg.csv --add-players', "Add a DartConnect export's new legs and players"],
    ['import results.csv --corrections replace', 'Take the rows put right since last time'],
  ],
  options: (parser) =>
    parser.positional('file', REQUIRED).options({
      'add-players': ADD_PLAYERS,
      'as-new': { type: 'boolean', describe: 'Take rows that were imported before, all the same' },
      corrections: {
        choices: CORRECTION_CHOICES,
        describe: 'What to do with rows changed since their import',
      },
      'date-order': DATE_ORDER,
      sheet: textOption('Read only this sheet of a workbook'),
      encoding: textOption('For text that is not UTF-8, UTF-16 or Windows-1252, such as windows-1251'),
      'different-season': DIFFERENT_SEASON,
      'dry-run': DRY_RUN,
    }),
  async run(args) {
    const content = await readContent(args);
    if ('reading' in content)
      return changeSeason(args, (season, context) => importResults(season, content.reading, args, context));
    if (hasNoHome(args)) return void (await startSeason(content.season, args));
    const copy = { file: args.file, season: content.season };
    await changeSeason(args, (season, context) => importSeason(season, copy, args.differentSeason, context));
  },
});
