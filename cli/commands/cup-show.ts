// The commands that show cups.
import type { CupView, Tie } from '../../core/league/cups/types.ts';
import {
  cupViews,
  entrantName,
  isDue,
  readyTies,
  resultsSetAside,
  tiesOf,
  winnerOf,
} from '../../core/league/cups/view.ts';
import type { Season } from '../../core/season/types.ts';
import { command, REQUIRED } from '../command.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { describeStage, describeTie, disagreements, printCup } from '../schedule/bracket.ts';
import { requireCup } from '../schedule/cup-entrants.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell, warn } from '../terminal.ts';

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

export const show = command({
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

export const list = command({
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

export const next = command({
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
