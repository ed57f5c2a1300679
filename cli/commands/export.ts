import { counted } from '../../core/report/content/wording.ts';
import { sameJson } from '../../core/season/edits/revise.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { mergeSeasons } from '../../core/season/merge/merge.ts';
import { toCsv } from '../../core/import/tables/csv.ts';
import { decodeText } from '../../core/import/tables/decode.ts';
import { EXPORT_TABLES, omissionsOf, type ExportTable } from '../../core/import/export-tables.ts';
import type { Season } from '../../core/season/types.ts';
import { command, FORCE, textOption } from '../command.ts';
import { listNames } from '../describe.ts';
import { UsageError } from '../errors.ts';
import { writeOutput, type Output } from '../output.ts';
import { openSeason } from '../season-file.ts';
import { asciiJson, warn } from '../terminal.ts';

type Export = Pick<Output, 'content' | 'mayReplace'>;

const asJson = (season: Season, named?: string): Export => ({
  content: named === '-' ? asciiJson(serialiseSeason(season)) : serialiseSeason(season),
  // An earlier export may go, but not an away copy with games still to merge.
  mayReplace(existing) {
    try {
      return sameJson(season, mergeSeasons(season, parseSeason(decodeText(existing))).season);
    } catch {
      return false;
    }
  },
});

function warnOfOmissions(season: Season, table: ExportTable): void {
  const { legs, shares, maximums, players, lists } = omissionsOf(season, table);
  const which = table === 'legs' ? ' of cricket, of larger sides, of practice or against the computer' : '';
  const omissions = [
    legs && `${counted(legs, 'leg')}${which}`,
    shares && `each player's own figures in ${counted(shares, 'leg')} of pairs`,
    maximums && `the 180s written beside ${counted(maximums, 'leg')}`,
    players.length &&
      `${counted(players.length, 'player')} yet to play (${listNames(players.map(({ name }) => name))})`,
    ...lists.map(({ noun, count }) => counted(count, noun, noun.replace(/^(\w+)( of .*)$|$/, '$1s$2'))),
  ].filter(Boolean);
  if (!omissions.length) return;
  const others = lists.length ? ' --table chooses among legs, roster, fixtures and cards.' : '';
  warn(`This CSV leaves out ${omissions.join('; ')}.${others} An export as JSON keeps everything.`);
}

function asCsv(season: Season, table: ExportTable): Export {
  warnOfOmissions(season, table);
  const content = toCsv(EXPORT_TABLES[table].rows(season));
  const linesOf = (text: string): string[] => text.trim().split(/\r?\n/);
  const ids = new Set(['id', ...season.games.map(({ id }) => id)]);
  const lines = new Set(linesOf(content));
  // Each line of an earlier export of legs ends in the id of one of these games. Any other may have been filled in since.
  const isOwn = (line: string): boolean =>
    table === 'legs' ? ids.has(line.slice(line.lastIndexOf(',') + 1)) : lines.has(line);
  return { content, mayReplace: (existing) => linesOf(decodeText(existing)).every(isOwn) };
}

export const exportCommand = command({
  usage: 'export',
  summary: 'Write the season as JSON, or one of its tables as CSV',
  examples: [
    ['export --out away.json', 'A whole copy, to take away or to keep safe'],
    ['export --format csv', 'One row a leg, for a spreadsheet'],
    ['export --table fixtures', 'The fixtures and their scores, to fill in and import again'],
  ],
  options: (parser) =>
    parser.options({
      format: { choices: ['json', 'csv'] as const, describe: 'json unless --out ends in .csv' },
      table: {
        choices: Object.keys(EXPORT_TABLES) as ExportTable[],
        describe: 'What the CSV has: legs by default',
      },
      out: textOption(
        'The file. Without it: standard output if that is piped, else a file named after the season',
      ),
      force: FORCE,
    }),
  async run(args) {
    const { path, season } = openSeason(args);
    if (args.table && args.format === 'json')
      throw new UsageError('--table is for CSV. JSON has the whole season.');
    const format = args.format ?? (args.table || /\.csv$/i.test(args.out ?? '') ? 'csv' : 'json');
    const named = args.out ?? (process.stdout.isTTY ? undefined : '-');
    await writeOutput({
      ...(format === 'csv' ? asCsv(season, args.table ?? 'legs') : asJson(season, named)),
      named,
      suffix: `${args.table ?? 'export'}.${format}`,
      seasonPath: path,
      force: args.force,
    });
  },
});
