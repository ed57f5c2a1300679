import { drawCup, removeCup, updateCup } from '../../core/league/cups/edits.ts';
import { tiesOf, winnerOf } from '../../core/league/cups/view.ts';
import { counted } from '../../core/report/content/wording.ts';
import { compact } from '../../core/season/edits/revise.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED, textOption, wholeNumberOption } from '../command.ts';
import { listNames } from '../describe.ts';
import { UsageError } from '../errors.ts';
import { describeStage, dueLines } from '../schedule/bracket.ts';
import { namedEntrants, playOffEntrants, requireCup } from '../schedule/cup-entrants.ts';
import { BEST_OF, daysOption, PLACES } from '../schedule/options.ts';
import { clear, result, walkover } from './cup-results.ts';
import { list, next, show } from './cup-show.ts';

const DETAILS = {
  'best-of': BEST_OF,
  dates: daysOption('dates', 'The days of the knock-out’s rounds, from the first'),
  'dry-run': DRY_RUN,
};

const draw = command({
  usage: 'draw <title>',
  summary: 'Draw a cup for teams, players or pairs, or a division’s play-offs',
  examples: [
    ['cup draw Singles --entrants Ann,Bob,Cy --seeded --best-of 3,5', 'Ann is top seed, and has the bye'],
    ['cup draw Pairs --entrants "Ann & Bob,Cy & Dee"', 'Drawn afresh each round'],
    ['cup draw Shield --of teams --groups 2', 'All the teams, in two groups and then a knock-out'],
    ['cup draw Play-offs --places 1-4 --division North', 'Seeded from the table'],
  ],
  options: (parser) =>
    parser
      .positional('title', REQUIRED)
      .options({
        entrants: textOption('Teams, players or pairs, apart by commas, the top seed first'),
        of: {
          choices: ['teams', 'players'] as const,
          describe: 'Who it is for; with no --entrants, all of them',
        },
        places: PLACES,
        division: textOption('Whose table gives the --places'),
        seeded: {
          type: 'boolean',
          describe: 'The best meets the worst; otherwise each round is drawn afresh',
        },
        lot: wholeNumberOption('lot', 'A number of your choice, for another draw', 0, 2 ** 32 - 1),
        groups: wholeNumberOption('groups', 'How many groups come before the knock-out', 1),
        advance: wholeNumberOption('advance', 'How many go on from each group (2)', 1),
        ...DETAILS,
      })
      .conflicts({ places: ['entrants', 'of', 'lot'], seeded: 'lot' })
      .implies({ advance: 'groups', division: 'places' }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { title: name, places, lot, bestOf, dates, advance = 2 } = args;
      const { of, entrants, warnings } = places
        ? playOffEntrants(before, places, args.division)
        : namedEntrants(before, args.entrants, args.of);
      const seeded = args.seeded || !!places;
      const groups = args.groups === undefined ? undefined : { count: args.groups, advance };
      const season = drawCup(before, { name, of, entrants, seeded, lot, groups, bestOf, dates }, context);
      const view = requireCup(season, name);
      const byes = view.rounds[0].flatMap((tie) => (tie.status === 'bye' && winnerOf(tie)?.name) || []);
      const who = counted(
        entrants.length,
        of === 'teams' ? 'team' : entrants[0].length > 1 ? 'side' : 'player',
      );
      return {
        season,
        summary: `Drew ${view.cup.name} for ${who}, ${seeded ? 'seeded' : 'afresh each round'}.`,
        details: [...dueLines(tiesOf(view)), ...(byes.length ? [`Byes: ${listNames(byes)}`] : [])],
        warnings,
      };
    }),
});

const set = command({
  usage: 'set <title>',
  summary: 'Change a cup’s name, days or lengths; its draw stays',
  examples: [['cup set Singles --dates 2026-10-06 2026-11-03', 'Give its two rounds their days']],
  options: (parser) =>
    parser.positional('title', REQUIRED).options({ name: textOption('Its new name'), ...DETAILS }),
  run(args) {
    const details = compact({ name: args.name, bestOf: args.bestOf, dates: args.dates });
    if (!Object.keys(details).length) throw new UsageError('Give --name, --dates or --best-of.');
    return changeSeason(args, (before, context) => {
      const { cup } = requireCup(before, args.title);
      const season = updateCup(before, cup.id, details, context);
      const view = requireCup(season, details.name ?? cup.name);
      return {
        season,
        summary: `Changed ${view.cup.name}.`,
        ifUnchanged: `Nothing to change for ${cup.name}.`,
        details: view.rounds.map(([tie]) => describeStage(tie)),
      };
    });
  },
});

const remove = command({
  usage: 'remove <title>',
  summary: 'Remove a cup and its results',
  examples: [['cup remove Singles', 'To draw it again']],
  options: (parser) => parser.positional('title', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const view = requireCup(before, args.title);
      const results = tiesOf(view).filter(({ status }) => status === 'played' || status === 'walkover');
      return {
        season: removeCup(before, view.cup.id, context),
        summary: `Removed ${view.cup.name}, with ${counted(results.length, 'result')}.`,
      };
    }),
});

export const cup = group('cup', 'Draw cups and play-offs, and keep their results', [
  draw,
  result,
  walkover,
  clear,
  show,
  list,
  next,
  set,
  remove,
]);
