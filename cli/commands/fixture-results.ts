// The members of `fixtures` that enter and show results.
import { cardOf } from '../../core/league/cards.ts';
import { clearResults } from '../../core/league/edits/fixtures.ts';
import { fixtureName } from '../../core/league/fixture-list.ts';
import {
  fixtureResult,
  outstanding as outstandingOf,
  type FixtureResult,
} from '../../core/league/results.ts';
import { isStandIn, teamName } from '../../core/league/teams.ts';
import { readFeats, readLine } from '../../core/league/typed-card.ts';
import type { End, Fixture } from '../../core/league/types.ts';
import { describeRuling, gameName } from '../../core/league/wording.ts';
import { dayOf } from '../../core/season/context.ts';
import { personById } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { canAsk, converse } from '../ask.ts';
import { changeSeason, contextNow, type ChangeOptions } from '../changes/change.ts';
import { command, dayOption, DRY_RUN, type Command } from '../command.ts';
import { lookalikeWarnings } from '../describe.ts';
import { DataError, UsageError } from '../errors.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { askForCard } from '../league/ask-card.ts';
import { describeResult } from '../league/describe.ts';
import { findFixture, namingFixture, type FixtureCall } from '../league/find.ts';
import { cardChange, nameMeant, withFixture, type KeyedCard } from '../league/keyed-card.ts';
import { scoreArgument } from '../league/options.ts';
import { printCard } from '../league/print-card.ts';
import { standInWarning } from '../league/questions.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';
import { rulingCommands } from './fixture-rulings.ts';

interface CardFlags {
  line?: string[];
  feat?: string[];
  addPlayers?: boolean;
}

/** A line with no number of its own follows the one before it. */
function cardFromFlags(season: Season, fixture: Fixture, flags: CardFlags): KeyedCard {
  const newcomers: KeyedCard['newcomers'] = [];
  const nameOf = (typed: string, end?: End): string =>
    nameMeant(season, fixture, typed, end, flags.addPlayers ? newcomers : undefined);
  let line = 0;
  const lines = (flags.line ?? [])
    .flatMap((text) => text.split(/[;\n]/))
    .filter((text) => text.trim())
    .map((text): KeyedCard['lines'][number] => {
      line = readLine(text).line ?? line + 1;
      const { sides, legs } = readLine(text, cardOf(season, fixture)?.lines[line - 1]?.players);
      return {
        line,
        legs,
        sides: [sides[0].map((name) => nameOf(name, 0)), sides[1].map((name) => nameOf(name, 1))],
      };
    });
  const feats = (flags.feat ?? []).flatMap(readFeats).map((feat) => ({ ...feat, name: nameOf(feat.name) }));
  return { lines, feats, newcomers };
}

async function keyIn(args: ChangeOptions & FixtureCall): Promise<void> {
  if (!canAsk())
    throw new UsageError(
      'Give the score, such as 5-4, or --line and --feat. In a terminal, the card is asked for.',
    );
  const opened = withFixture(openSeason(args).season, args, contextNow());
  const card = await converse((ask) => askForCard({ ask, ...opened }));
  if (!card) throw new DataError('\nThe card was not saved.');
  if (!card.score && !card.lines.length && !card.replacesFeats) return tell('Nothing was entered.');
  await changeSeason(args, (season, context) => ({
    ...cardChange(season, args, card, context),
    details: [],
  }));
}

const SEVERAL_TEXTS = { type: 'string', array: true, nargs: 1 } as const;

const result = command({
  usage: 'result <home> <away> [score]',
  summary: 'Enter a result: its score, or its whole card',
  examples: [
    ['fixtures result "Crown A" Rose 5-4', 'Just the score'],
    ['fixtures result "Crown A" Rose', 'Key in the card, line by line'],
    ['fixtures result "Crown A" Rose --line "7: Ann+Cy v Bob+Dee 2-1"', 'Add or correct one line'],
    ['fixtures result "Crown A" Rose --feat "Ann 180 x2, Bob 121"', 'Two 180s and a checkout'],
  ],
  options: (parser) =>
    namingFixture(parser)
      .positional('score', { type: 'string' })
      .options({
        line: {
          ...SEVERAL_TEXTS,
          describe: 'Players and legs, as "Ann v Bob 2-1". Give it again, or use ";", for the next',
        },
        feat: { ...SEVERAL_TEXTS, describe: 'As "Ann 180", "Ann 121", "Ann 15 darts" or "Ann 7 marks"' },
        'add-players': { type: 'boolean', describe: 'Add unknown names to the team that they played for' },
        'dry-run': DRY_RUN,
      }),
  run(args) {
    if (args.score === undefined && !args.line && !args.feat) return keyIn(args);
    const score = args.score === undefined ? undefined : scoreArgument(args.score);
    return changeSeason(args, (before, context) => {
      const { season, fixture } = withFixture(before, args, context);
      const card = { ...cardFromFlags(season, fixture, args), score };
      const change = cardChange(before, args, card, context);
      const names = [...new Set(card.newcomers.map(({ name }) => name))];
      return {
        ...change,
        warnings: [
          ...change.warnings!,
          ...lookalikeWarnings(before, names),
          ...names.filter(isStandIn).map(standInWarning),
        ],
      };
    });
  },
});

/** With names in place of ids. */
function resultJson(
  season: Season,
  { fixture, date, status, score, lines, feats, rulings, disagreement }: FixtureResult,
): object {
  const nameOf = (id: string): string => personById(season, id)!.name;
  return {
    date,
    home: teamName(season, fixture.home),
    away: teamName(season, fixture.away),
    status,
    score,
    lines: lines.map(({ line, game, sides, legs, score }) => ({
      line,
      game: game && gameName(game),
      sides: sides.map((side) => side.map(nameOf)),
      legs,
      score,
    })),
    feats: feats.map(({ player, kind, value, count = 1 }) => ({ name: nameOf(player), kind, value, count })),
    rulings: rulings.map((ruling) => describeRuling(season, ruling)),
    disagreement: disagreement ?? null,
  };
}

const show = command({
  usage: 'show <home> <away>',
  summary: "Show a fixture's card",
  examples: [['fixtures show "Crown A" Rose', 'Its lines, feats and rulings']],
  options: (parser) => namingFixture(parser).options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const shown = fixtureResult(season, findFixture(season, args));
    if (args.json) return writeJson(resultJson(season, shown), args, path);
    printCard(season, shown);
  },
});

const clear = command({
  usage: 'clear <home> <away>',
  summary: "Take away a fixture's score, lines and feats",
  examples: [['fixtures clear "Crown A" Rose', 'The card was keyed in for the wrong fixture']],
  options: (parser) => namingFixture(parser).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const fixture = findFixture(before, args);
      const season = clearResults(before, [fixture.id], context);
      const hasLegs = fixtureResult(season, fixture).lines.some(({ legs }) => legs);
      const legs = 'Legs that were scored or imported for it stay: "dartmgr game remove" takes them away.';
      return {
        season,
        summary: `Cleared the card of ${describeResult(before, fixtureResult(before, fixture))}.`,
        ifUnchanged: `Nothing is written on the card of ${fixtureName(before, fixture)}.${hasLegs ? ` ${legs}` : ''}`,
        warnings: hasLegs ? [legs] : [],
      };
    }),
});

const WAITING = { due: 'no result', started: 'card not finished', postponed: 'postponed' };

const outstanding = command({
  usage: 'outstanding',
  summary: 'List the results that are still to come in',
  examples: [['fixtures outstanding', 'Fixtures past their day, postponed or half entered']],
  options: (parser) => parser.options({ 'as-of': dayOption('as-of', 'In place of today'), ...JSON_OPTIONS }),
  run(args) {
    const { path, season } = openSeason(args);
    const results = outstandingOf(season, args.asOf ?? dayOf(contextNow().now));
    if (args.json)
      return writeJson(
        results.map((each) => resultJson(season, each)),
        args,
        path,
      );
    if (!results.length) return tell('No result is outstanding.');
    printTable(
      [
        { heading: 'Date', cell: ({ date }) => date ?? 'none yet' },
        { heading: 'Fixture', cell: ({ fixture }) => fixtureName(season, fixture) },
        { heading: 'Why', cell: ({ status }) => WAITING[status as keyof typeof WAITING] },
      ],
      results,
    );
  },
});

export const resultCommands: Command[] = [result, show, clear, outstanding, ...rulingCommands];
