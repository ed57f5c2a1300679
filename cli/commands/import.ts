import { existsSync } from 'node:fs';
import { changeSettings } from '../../core/season/edits/settings.ts';
import { CORRECTION_CHOICES, TABLE_KINDS } from '../../core/import/options.ts';
import type { FileOptions } from '../../core/import/read-file.ts';
import type { Source } from '../../core/import/tables/table.ts';
import { legRecords } from '../../core/season/live-games.ts';
import { adoptOrigin, shareOrigin } from '../../core/season/merge/merge.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import { changeSeason, type Change, type ChangeOptions } from '../changes/change.ts';
import { DIFFERENT_SEASON, mergeCopies, type Copy } from '../changes/merge-copies.ts';
import { startSeason } from '../changes/new-season.ts';
import { command, DRY_RUN, REQUIRED, textOption } from '../command.ts';
import { inFile, UsageError } from '../errors.ts';
import { readBytes } from '../files.ts';
import { importResults } from '../results/import-results.ts';
import { ADD_PLAYERS, DATE_ORDER } from '../results/keyed-leg.ts';
import { EXTENSION, isSample, readSeason, seasonFromText, seasonsIn } from '../season-file.ts';

async function readContent(
  options: FileOptions & { file: string },
): Promise<{ season: Season } | { source: Source }> {
  const { file, encoding } = options;
  const { readImportFile } = await import('../../core/import/read-file.ts');
  const content = await readImportFile(readBytes(file), options).catch((error) => {
    throw inFile(file, error);
  });
  if ('source' in content) return content;
  // An encoding that was only guessed is checked, as it is for any season.
  return { season: encoding ? seasonFromText(content.seasonText, file) : readSeason(file) };
}

/** `Victor=winner`, or `3=score`. A header can have an equals sign of its own. */
function readChoices(texts: string[]): Record<string, string> {
  return Object.fromEntries(
    texts.map((text) => {
      const found = /^(.+)=([^=]+)$/.exec(text);
      if (!found)
        throw new UsageError(
          `--column takes a header and what it holds, as in "Victor=winner", not "${text}".`,
        );
      return [found[1].trim(), found[2].trim().toLowerCase().replace(/[ -]/g, '_')];
    }),
  );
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
  if (legRecords(home).length || home.fixtures?.length || shareOrigin(home, copy.season))
    return mergeCopies(home, [copy], differentSeason, context);
  const adopted = changeSettings(adoptOrigin(home, copy.season, context), copy.season.settings, context);
  return mergeCopies(adopted, [copy], true, context);
}

export const importCommand = command({
  usage: 'import <file>',
  summary: 'Bring in results, fixtures or rosters (CSV, TSV, xlsx, DartConnect), or a season file',
  examples: [
    ['import week-3.xlsx', 'Add the legs in a spreadsheet'],
    ['import by-leg.csv --add-players', 'Add what is new in a DartConnect export'],
    ['import teams.xlsx', 'Add teams, venues and players'],
    ['import club.csv --column Champ=winner --column 3=loser', 'Say which column is which, once'],
    ['import results.csv --corrections replace', 'Take the rows put right since last time'],
  ],
  options: (parser) =>
    parser.positional('file', REQUIRED).options({
      'add-players': { ...ADD_PLAYERS, describe: 'Add the players and teams that the season does not have' },
      'as-new': { type: 'boolean', describe: 'Take rows that were imported before, all the same' },
      corrections: {
        choices: CORRECTION_CHOICES,
        describe: 'What to do with rows changed since their import',
      },
      column: {
        type: 'string',
        array: true,
        nargs: 1,
        describe: 'HEADER=MEANING, or NUMBER=MEANING: what a column holds. It is remembered',
        coerce: readChoices,
      },
      headerless: { type: 'boolean', describe: 'The first row is already a result' },
      holds: { choices: TABLE_KINDS, describe: 'What the table holds, where its headers cannot tell' },
      'date-order': DATE_ORDER,
      sheet: textOption('Read only this sheet of a workbook'),
      encoding: textOption('For text that is not UTF-8, UTF-16 or Windows-1252, such as windows-1251'),
      'different-season': DIFFERENT_SEASON,
      'dry-run': DRY_RUN,
    }),
  async run(args) {
    const content = await readContent(args);
    if ('source' in content)
      return changeSeason(args, (season, context) =>
        importResults(season, content.source, { ...args, columns: args.column }, context),
      );
    if (hasNoHome(args)) return void (await startSeason(content.season, args));
    const copy = { file: args.file, season: content.season };
    await changeSeason(args, (season, context) => importSeason(season, copy, args.differentSeason, context));
  },
});
