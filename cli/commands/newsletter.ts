import { tablesIn } from '../../core/report/content/league/scope.ts';
import { printoutOf } from '../../core/report/printouts.ts';
import { counted } from '../../core/report/content/wording.ts';
import { doubtsAboutDates } from '../../core/season/dates.ts';
import { liveGames } from '../../core/season/live-games.ts';
import type { Season } from '../../core/season/types.ts';
import { contextNow } from '../changes/change.ts';
import { command } from '../command.ts';
import { refuseSharedOutput } from '../output.ts';
import { EDITORIAL_OPTIONS, editorialFrom } from '../printing/editorial.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { FORMAT_OPTIONS, writePrintout } from '../printing/printout.ts';
import { SCOPE_OPTIONS, scopeOf } from '../printing/scope.ts';
import { openSeason } from '../season-file.ts';
import { warn } from '../terminal.ts';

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
      ...EDITORIAL_OPTIONS,
      ...FORMAT_OPTIONS,
      ...SCOPE_OPTIONS,
      ...PRINT_OPTIONS,
    }),
  async run(args) {
    refuseSharedOutput({ pdf: args.pdf === '-', html: args.html === '-' });
    const { path, season } = openSeason(args);
    warnOfStrayLegs(season);
    const scope = scopeOf(season, args);
    const kind = tablesIn(season, scope).length ? 'week' : 'newsletter';
    const printout = printoutOf(season, { ...scope, kind, editorial: editorialFrom(args) });
    await writePrintout({ ...printout, name: 'newsletter' }, path, args);
  },
});
