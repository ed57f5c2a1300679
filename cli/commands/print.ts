import { fixtureName } from '../../core/league/fixture-list.ts';
import { tablesIn } from '../../core/report/content/league/scope.ts';
import { fixturesToCard, printoutOf, type PrintRequest } from '../../core/report/printouts.ts';
import type { Season } from '../../core/season/types.ts';
import { REQUIRED, command, dayOption, group, textOption, type GlobalOptions } from '../command.ts';
import { DataError } from '../errors.ts';
import { findTeamNamed } from '../league/find.ts';
import { scorerOption } from '../league/scorer-option.ts';
import { refuseSharedOutput } from '../output.ts';
import { EDITORIAL_OPTIONS, editorialFrom } from '../printing/editorial.ts';
import { PRINT_OPTIONS } from '../printing/options.ts';
import { FORMAT_OPTIONS, writePrintout, type Formats } from '../printing/printout.ts';
import { SCOPE_OPTIONS, scopeOf, type ScopeFlags } from '../printing/scope.ts';
import { requireCup } from '../schedule/cup-entrants.ts';
import { openSeason } from '../season-file.ts';
import { warn } from '../terminal.ts';

const { title, division } = SCOPE_OPTIONS;
const OUTPUT = { title, ...FORMAT_OPTIONS, ...PRINT_OPTIONS };

async function qrCodesFor(
  scorer: string,
  season: Season,
  request: PrintRequest,
): Promise<PrintRequest['qrCodeOf']> {
  const { cardCodes } = await import('../../core/league/links/card-codes.ts');
  const fixtures = fixturesToCard(season, request).map(({ fixture }) => fixture);
  const codes = await cardCodes(scorer, season, fixtures);
  for (const fixture of fixtures.filter((each) => !codes.get(each)))
    warn(
      `${fixtureName(season, fixture)} has too many players for a QR code. "dartmgr fixtures link" gives its link.`,
    );
  return (fixture) => codes.get(fixture);
}

async function write(
  args: GlobalOptions & Formats & ScopeFlags & { scorer?: string },
  requestOf: (season: Season) => PrintRequest,
): Promise<void> {
  refuseSharedOutput({ pdf: args.pdf === '-', html: args.html === '-' });
  const { path, season } = openSeason(args);
  const request = { ...scopeOf(season, args), ...requestOf(season) };
  if (request.kind !== 'cup' && !tablesIn(season, request).length)
    throw new DataError('There are no fixtures yet. "dartmgr fixtures make" draws them.');
  if (request.kind === 'cards' && !fixturesToCard(season, request).length)
    throw new DataError('No fixture is to be played then. "dartmgr fixtures list" shows their dates.');
  const qrCodeOf = args.scorer ? await qrCodesFor(args.scorer, season, request) : undefined;
  await writePrintout(printoutOf(season, { ...request, qrCodeOf }), path, args);
}

const teamId = (season: Season, name?: string): string | undefined =>
  name === undefined ? undefined : findTeamNamed(season, name).id;

const week = command({
  usage: 'week',
  summary: 'The weekly sheet: results, table, next fixtures, 180s and leaders, a page a division',
  examples: [['print week --text "Cards to me by Friday."', 'The latest week, with a word from you']],
  options: (parser) => parser.options({ ...EDITORIAL_OPTIONS, ...SCOPE_OPTIONS, ...OUTPUT }),
  run: (args) => write(args, () => ({ kind: 'week', editorial: editorialFrom(args) })),
});

const cards = command({
  usage: 'cards',
  summary: 'A blank match card for each fixture of the next week',
  examples: [
    ['print cards', "Next week's"],
    ['print cards --team "Crown A" --all', "One team's, for the rest of the season"],
  ],
  options: (parser) =>
    parser
      .options({
        date: dayOption('date', 'The fixtures of this day'),
        all: { type: 'boolean', describe: 'Every fixture still to be played' },
        team: textOption("Only this team's"),
        scorer: scorerOption('Add a QR code that opens the scorer at this address'),
        division,
        title,
        pdf: FORMAT_OPTIONS.pdf,
        ...PRINT_OPTIONS,
      })
      .conflicts('date', 'all'),
  run: (args) =>
    write(args, (season) => ({
      kind: 'cards',
      id: teamId(season, args.team),
      night: args.all ? 'all' : args.date,
    })),
});

const fixtures = command({
  usage: 'fixtures',
  summary: 'The fixture list, with the results so far',
  examples: [
    ['print fixtures', 'Division by division'],
    ['print fixtures --team "Crown A"', "One team's list"],
  ],
  options: (parser) => parser.options({ team: textOption("Only this team's"), division, ...OUTPUT }),
  run: (args) =>
    write(args, (season) => ({
      kind: args.team === undefined ? 'fixtures' : 'teamFixtures',
      id: teamId(season, args.team),
    })),
});

const team = command({
  usage: 'team <name>',
  summary: "A team's page: its place, results, fixtures and players",
  examples: [['print team "Crown A"', 'On one page']],
  options: (parser) =>
    parser.positional('name', REQUIRED).options({ 'as-of': SCOPE_OPTIONS['as-of'], ...OUTPUT }),
  run: (args) => write(args, (season) => ({ kind: 'team', id: teamId(season, args.name) })),
});

const cup = command({
  usage: 'cup <name>',
  summary: "A cup's groups, and its bracket on one page",
  examples: [['print cup "Singles Cup"', 'As it stands']],
  options: (parser) => parser.positional('name', REQUIRED).options(OUTPUT),
  run: (args) => write(args, (season) => ({ kind: 'cup', id: requireCup(season, args.name).cup.id })),
});

export const print = group('print', "Print a team league's weekly sheet, cards, fixtures, teams and cups", [
  week,
  cards,
  fixtures,
  team,
  cup,
]);
