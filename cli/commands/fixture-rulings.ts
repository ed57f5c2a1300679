// The members of `fixtures` that rule on one.
import { clashesOn, describeClash } from '../../core/league/fixtures/clashes.ts';
import { fixtureName } from '../../core/league/fixture-list.ts';
import { fixtureResult } from '../../core/league/results.ts';
import { scoreText } from '../../core/league/wording.ts';
import type { Season } from '../../core/season/types.ts';
import { canAsk } from '../ask.ts';
import { changeSeason } from '../changes/change.ts';
import {
  command,
  dayOption,
  DRY_RUN,
  textOption,
  valueOption,
  wholeNumberOption,
  type Command,
} from '../command.ts';
import { DataError } from '../errors.ts';
import { describeResult } from '../league/describe.ts';
import { findFixture, findTeamNamed, namingFixture, type FixtureCall } from '../league/find.ts';
import { REASON, scoreArgument } from '../league/options.ts';
import { confirm } from '../league/questions.ts';
import { rulingChange } from '../league/ruling-change.ts';
import { openSeason } from '../season-file.ts';
import { warn } from '../terminal.ts';

const RULING = { reason: REASON, 'dry-run': DRY_RUN } as const;

const clashesOf = (season: Season, call: FixtureCall, day?: string): string[] =>
  day ? clashesOn(season, findFixture(season, call), day).map(describeClash) : [];

const postpone = command({
  usage: 'postpone <home> <away>',
  summary: 'Postpone a fixture, to a new date or to none yet',
  examples: [
    ['fixtures postpone "Crown A" Rose --to 2026-10-02 --reason Snow', 'A date that clashes is questioned'],
  ],
  options: (parser) => namingFixture(parser).options({ to: dayOption('to', 'The new date'), ...RULING }),
  async run(args) {
    const asked = canAsk() && !args.dryRun ? clashesOf(openSeason(args).season, args, args.to) : [];
    asked.forEach(warn);
    if (asked.length && !(await confirm(`Move it to ${args.to} all the same?`)))
      throw new DataError('Nothing was changed.');
    return changeSeason(args, (before, context) => {
      const fixture = findFixture(before, args);
      const { score, rulings } = fixtureResult(before, fixture);
      const reason = args.reason ?? rulings.find(({ kind }) => kind === 'postponement')?.reason;
      const change = rulingChange(
        before,
        { kind: 'postponement', fixture: fixture.id, to: args.to ?? null, reason },
        context,
      );
      const played = score ? [`It has a result, ${scoreText(score)}, which stands.`] : [];
      return { ...change, warnings: [...played, ...(asked.length ? [] : clashesOf(before, args, args.to))] };
    });
  },
});

const walkover = command({
  usage: 'walkover <home> <away>',
  summary: 'Give a fixture to one team',
  examples: [['fixtures walkover "Crown A" Rose --to Rose --reason "No team"', 'By the whole card to nil']],
  options: (parser) =>
    namingFixture(parser).options({
      to: { ...textOption('The team that is given it'), demandOption: true },
      score: valueOption("In place of the whole card to nil; the home team's first", scoreArgument),
      ...RULING,
    }),
  run: (args) =>
    changeSeason(args, (season, context) => {
      const [fixture, team] = [findFixture(season, args).id, findTeamNamed(season, args.to).id];
      return rulingChange(
        season,
        { kind: 'walkover', fixture, team, score: args.score, reason: args.reason },
        context,
      );
    }),
});

const forfeit = command({
  usage: 'forfeit <home> <away>',
  summary: 'Give one line of a card to the other side',
  examples: [
    ['fixtures forfeit "Crown A" Rose --line 3 --by Rose --reason "Not signed on"', 'Line 3 goes to Crown A'],
  ],
  options: (parser) =>
    namingFixture(parser).options({
      line: { ...wholeNumberOption('line', 'Its number on the card', 1), demandOption: true },
      by: { ...textOption('The team that loses it'), demandOption: true },
      ...RULING,
    }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const [fixture, team] = [findFixture(before, args), findTeamNamed(before, args.by).id];
      const change = rulingChange(
        before,
        { kind: 'forfeit', fixture: fixture.id, team, line: args.line, reason: args.reason },
        context,
      );
      const [was, now] = [before, change.season].map((season) => fixtureResult(season, fixture));
      const isUnknown =
        was.status === 'played' && !was.lines.some(({ line, score }) => line === args.line && score);
      const unknown = `Line ${args.line} of ${fixtureName(before, fixture)} is not entered, so its total is taken to include the forfeit. If it does not, correct the total.`;
      return {
        ...change,
        details: now.score ? [`The result is ${describeResult(change.season, now)}.`] : [],
        warnings: isUnknown ? [unknown] : [],
      };
    }),
});

const makeVoid = command({
  usage: 'void <home> <away>',
  summary: 'Rule that a fixture counts for neither team',
  examples: [['fixtures void "Crown A" Rose --reason Abandoned', 'Its players keep their own figures']],
  options: (parser) => namingFixture(parser).options(RULING),
  run: (args) =>
    changeSeason(args, (season, context) =>
      rulingChange(
        season,
        { kind: 'void', fixture: findFixture(season, args).id, reason: args.reason },
        context,
      ),
    ),
});

export const rulingCommands: Command[] = [postpone, walkover, forfeit, makeVoid];
