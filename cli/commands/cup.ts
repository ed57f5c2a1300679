import {
  drawCup,
  removeCup,
  setTieResult,
  tiesUpset,
  updateCup,
  type Verdict,
} from '../../core/league/cups/edits.ts';
import type { CupView, Tie } from '../../core/league/cups/types.ts';
import {
  cupView,
  cupViews,
  entrantName,
  isDue,
  readyTies,
  resultsSetAside,
  tieName,
  tiesOf,
  winnerOf,
} from '../../core/league/cups/view.ts';
import type { Score } from '../../core/league/types.ts';
import { scoreText } from '../../core/league/wording.ts';
import { counted } from '../../core/report/content/wording.ts';
import { compact } from '../../core/season/edits/revise.ts';
import type { Season } from '../../core/season/types.ts';
import { changeSeason, type ChangeOptions } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED, textOption, wholeNumberOption, type Parser } from '../command.ts';
import { firstFew, listNames } from '../describe.ts';
import { DataError, UsageError } from '../errors.ts';
import { readScore } from '../schedule/find.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { describeStage, describeTie, printCup } from '../schedule/bracket.ts';
import {
  namedEntrants,
  playOffEntrants,
  requireCup,
  requireEntrant,
  tieBetween,
} from '../schedule/cup-entrants.ts';
import { BEST_OF, daysOption, PLACES } from '../schedule/options.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell, warn } from '../terminal.ts';

const DETAILS = {
  'best-of': BEST_OF,
  dates: daysOption('dates', 'The days of the knock-out’s rounds, from the first'),
  'dry-run': DRY_RUN,
};

const dueLines = (ties: Tie[]): string[] =>
  firstFew(ties.filter(isDue), (tie) => `${describeStage(tie)}: ${tieName(tie)}`);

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

const TIE_OPTIONS = {
  group: { type: 'boolean', describe: 'Their group’s tie, where they meet again in the knock-out' },
  force: { type: 'boolean', describe: 'Go ahead even if later results no longer stand' },
  'dry-run': DRY_RUN,
} as const;

type TieCall = ChangeOptions & {
  title: string;
  first: string;
  second: string;
  group?: boolean;
  force?: boolean;
};

/** `verdictFor` is told whether the call names the sides the other way round from the draw. */
const decide = (args: TieCall, verdictFor: (isTurned: boolean) => Verdict | null): Promise<void> =>
  changeSeason(args, (before, context) => {
    const was = requireCup(before, args.title);
    const sides = [args.first, args.second].map((name) => requireEntrant(before, was, name));
    const tie = tieBetween(was, sides, args.group);
    const verdict = verdictFor(tie.sides[0] !== sides[0]);
    const season = setTieResult(before, tie.id, verdict, context, { confirmed: true });
    const upset = tiesUpset(before, season, was.cup.id).map(describeTie);
    if (upset.length && !args.force)
      throw new DataError(
        `That changes who went through, and a later tie has been played: ${listNames(upset)}. Check the result, or give --force to drop what followed from it.`,
      );
    const view = cupView(season, was.cup);
    const now = tiesOf(view).find(({ id }) => id === tie.id)!;
    const known = new Set(tiesOf(was).map(({ matchId }) => matchId));
    const replaced = verdict && !isDue(tie) ? `, in place of ${describeTie(tie)}` : '';
    return {
      season,
      summary: `${view.cup.name}, ${tie.stage}: ${verdict ? describeTie(now) : `took out ${describeTie(tie)}`}${replaced}.`,
      ifUnchanged: `Nothing to change for ${describeTie(tie)}.`,
      details: [
        ...dueLines(tiesOf(view).filter(({ matchId }) => !known.has(matchId))),
        ...(view.winner ? [`${view.cup.name} goes to ${view.winner.name}.`] : []),
      ],
      warnings: [...upset.map((lost) => `${lost} no longer stands.`), ...disagreements([now])],
    };
  });

const betweenTwo = (parser: Parser) =>
  parser
    .positional('title', REQUIRED)
    .positional('first', REQUIRED)
    .positional('second', REQUIRED)
    .options(TIE_OPTIONS);

const result = command({
  usage: 'result <title> <first> <second> <score>',
  summary: 'Enter or correct a tie’s score',
  examples: [['cup result Singles Bob Cy 3-1', 'Bob beat Cy']],
  options: (parser) => betweenTwo(parser).positional('score', REQUIRED),
  run(args) {
    const score = readScore(args.score);
    return decide(args, (isTurned) => ({ score: isTurned ? (score.toReversed() as Score) : score }));
  },
});

const walkover = command({
  usage: 'walkover <title> <first> <second>',
  summary: 'Give a tie to the first side, unplayed',
  examples: [['cup walkover Singles Bob Cy', 'Cy did not come']],
  options: betweenTwo,
  run: (args) => decide(args, (isTurned) => ({ walkover: isTurned ? 1 : 0 })),
});

const clear = command({
  usage: 'clear <title> <first> <second>',
  summary: 'Take out a tie’s written result',
  examples: [['cup clear Singles Bob Cy', 'It was entered by mistake']],
  options: betweenTwo,
  run: (args) => decide(args, () => null),
});

const disagreements = (ties: Tie[]): string[] =>
  ties.flatMap((tie) =>
    tie.scoreOfLegs
      ? `${describeTie(tie)} stands as written, but its legs make ${scoreText(tie.scoreOfLegs)}.`
      : [],
  );

const tieJson = (tie: Tie) => {
  const { stage, status, score, bestOf, date, matchId } = tie;
  const [sides, winner] = [tie.sides.map((side) => side?.name ?? null), winnerOf(tie)?.name ?? null];
  return { stage, sides, status, score, winner, bestOf, date, matchId };
};

const cupJson = ({ cup, entrants, groups, rounds, winner }: CupView) => ({
  cup: cup.name,
  winner: winner?.name ?? null,
  seeded: cup.lot === undefined,
  entrants: entrants.map(({ name }) => name),
  groups: groups.map(({ letter, rows, ties }) => ({
    letter,
    rows: rows.map(({ entrant, ...figures }) => ({ name: entrant.name, ...figures })),
    ties: ties.map(tieJson),
  })),
  rounds: rounds.map((ties) => ties.map(tieJson)),
});

function warnOfDoubts(season: Season, view: CupView): void {
  disagreements(tiesOf(view)).forEach(warn);
  for (const { sides } of resultsSetAside(season, view)) {
    const names = sides.map((ids) => entrantName(season, view.cup.of, ids));
    warn(`The result of ${names.join(' v ')} is set aside: an earlier result has changed who meets there.`);
  }
}

const show = command({
  usage: 'show <title>',
  summary: 'Show a cup’s groups and bracket',
  examples: [['cup show Singles', 'As it stands']],
  options: (parser) => parser.positional('title', REQUIRED).options(JSON_OPTIONS),
  run(args) {
    const { season, path } = openSeason(args);
    const view = requireCup(season, args.title);
    warnOfDoubts(season, view);
    return args.json ? writeJson(cupJson(view), args, path) : printCup(view);
  },
});

const list = command({
  usage: 'list',
  summary: 'List the cups',
  examples: [['cup list', 'Each with its winner, or its ties to play']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { season, path } = openSeason(args);
    const views = cupViews(season);
    if (args.json) return writeJson(views.map(cupJson), args, path);
    if (!views.length) return tell('There are no cups yet. "dartmgr cup draw" makes one.');
    printTable(
      [
        { heading: 'Cup', cell: ({ cup }) => cup.name },
        { heading: 'Entrants', cell: ({ entrants }) => entrants.length, align: 'right' },
        {
          heading: 'Now playing',
          cell: (view) =>
            tiesOf(view)
              .find(isDue)
              ?.stage.replace(/^Group .*/, 'Groups'),
        },
        { heading: 'Winner', cell: ({ winner }) => winner?.name },
      ],
      views,
    );
  },
});

const next = command({
  usage: 'next',
  summary: 'List the ties that are ready to play, in every cup',
  examples: [['cup next', 'Who is on next']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { season, path } = openSeason(args);
    const ties = readyTies(season);
    const cupOf = ({ cupId }: Tie): string => season.cups!.find(({ id }) => id === cupId)!.name;
    if (args.json)
      return writeJson(
        ties.map((tie) => ({ cup: cupOf(tie), ...tieJson(tie) })),
        args,
        path,
      );
    if (!ties.length) return tell('No tie is waiting to be played.');
    printTable(
      [
        { heading: 'Cup', cell: cupOf },
        { heading: 'Round', cell: describeStage },
        { heading: 'Tie', cell: describeTie },
      ],
      ties,
    );
  },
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
