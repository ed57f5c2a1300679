import { counted } from '../../core/report/content/wording.ts';
import { sameJson } from '../../core/season/edits/revise.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { liveGames } from '../../core/season/live-games.ts';
import { mergeSeasons } from '../../core/season/merge/merge.ts';
import { activePeople } from '../../core/season/people.ts';
import { toCsv } from '../../core/import/tables/csv.ts';
import { decodeText } from '../../core/import/tables/decode.ts';
import { fitsARow, resultRows } from '../../core/import/results/write-leg.ts';
import type { Season } from '../../core/season/types.ts';
import { command, FORCE, textOption } from '../command.ts';
import { listNames } from '../describe.ts';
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

/** A row is a leg between people, so CSV has no place for other legs, or for players without one. */
function warnOfOmissions(season: Season): void {
  const rows = liveGames(season).filter(fitsARow);
  const ids = new Set(rows.flatMap(({ sides }) => sides.flatMap(({ players }) => players)));
  const idle = activePeople(season).filter(({ records }) => !records.some(({ id }) => ids.has(id)));
  const legs = liveGames(season).length - rows.length;
  const omissions = [
    legs && `${counted(legs, 'leg')} of practice or against the computer`,
    idle.length &&
      `${counted(idle.length, 'player')} yet to play (${listNames(idle.map(({ name }) => name))})`,
  ].filter(Boolean);
  if (omissions.length)
    warn(`CSV leaves out ${omissions.join(', and ')}. An export as JSON keeps everything.`);
}

function asCsv(season: Season): Export {
  warnOfOmissions(season);
  const ids = new Set(['id', ...season.games.map(({ id }) => id)]);
  return {
    content: toCsv(resultRows(season)),
    // Each line of an earlier export ends in the id of one of these games.
    mayReplace: (existing) =>
      decodeText(existing)
        .trim()
        .split(/\r?\n/)
        .every((line) => ids.has(line.slice(line.lastIndexOf(',') + 1))),
  };
}

export const exportCommand = command({
  usage: 'export',
  summary: 'Write the season as JSON, or its results as CSV',
  examples: [
    ['export --out away.json', 'A whole copy, to take away or to keep safe'],
    ['export --format csv', 'One row a leg, for a spreadsheet'],
  ],
  options: (parser) =>
    parser.options({
      format: { choices: ['json', 'csv'] as const, describe: 'json unless --out ends in .csv' },
      out: textOption(
        'The file. Without it: standard output if that is piped, else a file named after the season',
      ),
      force: FORCE,
    }),
  async run(args) {
    const { path, season } = openSeason(args);
    const format = args.format ?? (/\.csv$/i.test(args.out ?? '') ? 'csv' : 'json');
    const named = args.out ?? (process.stdout.isTTY ? undefined : '-');
    await writeOutput({
      ...(format === 'csv' ? asCsv(season) : asJson(season, named)),
      named,
      suffix: `export.${format}`,
      seasonPath: path,
      force: args.force,
    });
  },
});
