import { decodeText } from '../../core/import/tables/decode.ts';
import { weeklyNewsletter } from '../../core/report/content/newsletter.ts';
import { counted } from '../../core/report/content/wording.ts';
import { doubtsAboutDates } from '../../core/season/dates.ts';
import { liveGames } from '../../core/season/live-games.ts';
import type { Season } from '../../core/season/types.ts';
import { contextNow } from '../changes/change.ts';
import { command, textOption } from '../command.ts';
import { DataError } from '../errors.ts';
import { readBytes } from '../files.ts';
import { refuseSharedOutput } from '../output.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { publish } from '../printing/publish.ts';
import { SCOPE_OPTIONS, scopeOf } from '../printing/scope.ts';
import { openSeason } from '../season-file.ts';
import { warn } from '../terminal.ts';

/** Word's own formats, old and new, and PDF. */
const NOT_PLAIN_TEXT = /\0|^\{\\rtf|^%PDF-/;

function readEditorial(path: string): string {
  const text = decodeText(readBytes(path));
  if (NOT_PLAIN_TEXT.test(text)) throw new DataError(`${path} is not plain text. Save it as a .txt file.`);
  return text;
}

/** Such a leg was probably played this week, and the page leaves it out. */
function warnOfStrayLegs(season: Season): void {
  for (const doubt of doubtsAboutDates(liveGames(season), contextNow().now)) {
    if (doubt.kind === 'clock') continue;
    const [legs, when] = [
      counted(doubt.games.length, 'leg'),
      doubt.kind === 'future' ? 'the future' : '1970',
    ];
    warn(
      `The week may lack ${legs} dated in ${when}. Mend a date with "dartmgr game edit ${doubt.games[0].id} --date DAY".`,
    );
  }
}

export const newsletter = command({
  usage: 'newsletter',
  summary: "Write a page to pin up, with the week's results, records, movers and streaks",
  examples: [
    ['newsletter --text "Finals night is on the 14th."', 'The latest week, with a word from you'],
    ['newsletter --text-file notes.txt --as-of 2026-01-31', 'An earlier week, with a longer text'],
  ],
  options: (parser) =>
    parser.options({
      text: textOption("The editor's own text"),
      'text-file': textOption("A plain text file with the editor's own text"),
      pdf: { type: 'string', describe: 'The PDF to write' },
      html: { type: 'string', describe: 'Write a web page, to this file if one is named' },
      ...SCOPE_OPTIONS,
      ...PRINT_OPTIONS,
    }),
  async run(args) {
    refuseSharedOutput({ pdf: args.pdf === '-', html: args.html === '-' });
    const { path, season } = openSeason(args);
    warnOfStrayLegs(season);
    const editorial = [args.text ?? '', args.textFile === undefined ? '' : readEditorial(args.textFile)].join(
      '\n\n',
    );
    const pdf = args.pdf ?? (args.html === undefined ? '' : undefined);
    await publish(weeklyNewsletter(season, scopeOf(season, args), editorial), 'newsletter', path, {
      ...args,
      pdf,
    });
  },
});
