// The commands that make the fixture list, and change it by hand.
import { groupBy } from '../../core/group-by.ts';
import { addFixtures, removeFixtures } from '../../core/league/edits/fixtures.ts';
import { dateOf, fixtureName, liveFixtures } from '../../core/league/fixture-list.ts';
import { clashesOn, describeClash, teamsWithRuns } from '../../core/league/fixtures/clashes.ts';
import { makeFixtures, MOST_MEETINGS, survivesDraw } from '../../core/league/fixtures/make.ts';
import { Weeks } from '../../core/league/fixtures/weeks.ts';
import { fixtureResult, hasResult, outstanding } from '../../core/league/results.ts';
import { divisionOf, teamById, teamsOf, venueOf } from '../../core/league/teams.ts';
import type { Day, Fixture } from '../../core/league/types.ts';
import { counted } from '../../core/report/content/wording.ts';
import { dayOf } from '../../core/season/context.ts';
import type { Season } from '../../core/season/types.ts';
import { changeSeason } from '../changes/change.ts';
import { command, dayOption, DRY_RUN, REQUIRED, textOption, wholeNumberOption } from '../command.ts';
import { listNames } from '../describe.ts';
import { DataError } from '../errors.ts';
import { findDivision, findFixture, findTeamNamed, namingFixture } from '../league/find.ts';
import { daysOption } from '../schedule/options.ts';

function describeSpan(season: Season, fixtures: Fixture[]): string {
  const days = [...new Set(fixtures.flatMap((fixture) => dateOf(season, fixture) ?? []))];
  return `${counted(fixtures.length, 'fixture')} on ${counted(days.length, 'night')}, ${days[0]} to ${days.at(-1)}`;
}

function drawWarnings(before: Season, season: Season, today: Day): string[] {
  const names = (teams: { name: string }[]): string => listNames(teams.map(({ name }) => name));
  const runs = teamsWithRuns(season);
  const homeless = teamsOf(season).filter((team) => !venueOf(season, team));
  const overdue = outstanding(before, today)
    .filter(({ fixture }) => !survivesDraw(before, fixture))
    .filter(({ fixture, date }) => liveFixtures(season).find(({ id }) => id === fixture.id)?.date !== date)
    .map(({ fixture }) => fixtureName(before, fixture));
  return [
    runs.length && `At home, or away, three weeks running, as no better draw was found: ${names(runs)}.`,
    homeless.length && `No board was kept free for teams with no venue: ${names(homeless)}.`,
    overdue.length &&
      `These were drawn again though their days have passed. If they were played, undo this and enter them first: ${listNames(overdue)}.`,
  ].filter((warning) => typeof warning === 'string');
}

export const make = command({
  usage: 'make',
  summary: 'Draw the fixtures, weekly; those with a result or a ruling stay',
  examples: [
    ['fixtures make --start 2026-09-01 --skip 2026-12-22 2026-12-29', 'Home and away, with two weeks off'],
    ['fixtures make --start 2026-09-03 --division North --meetings 3', 'One division, on its own night'],
  ],
  options: (parser) =>
    parser.options({
      start: { ...dayOption('start', 'The first night'), demandOption: true },
      skip: daysOption('skip', 'A day in each week that has no fixtures'),
      meetings: wholeNumberOption('meetings', 'How often each pair meets (2)', 1, MOST_MEETINGS),
      division: textOption('Draw only this division'),
      'dry-run': DRY_RUN,
    }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { start, skip = [], meetings } = args;
      const division = args.division === undefined ? undefined : findDivision(before, args.division).id;
      const season = makeFixtures(before, { start, skip, meetings, division }, context);
      const divisionFor = ({ home }: Fixture) => divisionOf(season, teamById(season, home));
      const all = liveFixtures(season).filter(
        (fixture) => !division || divisionFor(fixture)?.id === division,
      );
      const drawn = all.filter((fixture) => !survivesDraw(season, fixture));
      const divisions = [...groupBy(drawn, (fixture) => divisionFor(fixture)?.name ?? 'No division')];
      const weeks = new Weeks(start);
      const skipped = [...new Set(skip.map((day) => weeks.dayInWeekOf(day)))].sort();
      const isInSeason = (day: Day): boolean => day >= start && day < (drawn.at(-1)?.date ?? start);
      const [off, stray] = [skipped.filter(isInSeason), skipped.filter((day) => !isInSeason(day))];
      const kept = all.length - drawn.length;
      const earlier = new Map(liveFixtures(before).map(({ id, date }) => [id, date]));
      const moved = drawn.filter(({ id, date }) => earlier.has(id) && earlier.get(id) !== date).length;
      return {
        season,
        summary: drawn.length ? `Drew ${describeSpan(season, drawn)}.` : 'No fixtures are left to draw.',
        ifUnchanged: 'The fixtures are already as this draw makes them.',
        details: [
          ...(divisions.length > 1
            ? divisions.map(([name, own]) => `${name}: ${describeSpan(season, own)}`)
            : []),
          ...(off.length ? [`No play on ${off.join(', ')}`] : []),
          ...(kept ? [`Kept ${counted(kept, 'fixture')} with a result or a ruling`] : []),
          ...(moved ? [`Gave ${counted(moved, 'fixture')} a new day`] : []),
        ],
        warnings: [
          ...drawWarnings(before, season, dayOf(context.now)),
          ...stray.map((day) => `The week of ${day} is outside the season, so there was nothing to skip.`),
        ],
      };
    }),
});

export const add = command({
  usage: 'add <home> <away>',
  summary: 'Add one fixture by hand',
  examples: [['fixtures add "Crown A" Swan --date 2026-09-08', 'Crown A are at home']],
  options: (parser) =>
    parser
      .positional('home', REQUIRED)
      .positional('away', REQUIRED)
      .options({ date: dayOption('date', 'Its day, if it has one yet'), 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const [home, away] = [args.home, args.away].map((name) => findTeamNamed(before, name).id);
      const fixture = { home, away, date: args.date ?? null };
      return {
        season: addFixtures(before, [fixture], context),
        summary: `Added ${fixtureName(before, fixture)}${args.date ? ` on ${args.date}` : ', with no day yet'}.`,
        warnings: args.date ? clashesOn(before, fixture, args.date).map(describeClash) : [],
      };
    }),
});

export const move = command({
  usage: 'move <home> <away>',
  summary: 'Correct a fixture’s day, with no footnote',
  examples: [['fixtures move "Crown A" Swan --to 2026-09-10', 'Two days later']],
  options: (parser) =>
    namingFixture(parser).options({
      to: { ...dayOption('to', 'Its new day'), demandOption: true },
      'dry-run': DRY_RUN,
    }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const fixture = findFixture(before, args);
      const { id, home, away } = fixture;
      const name = fixtureName(before, fixture);
      if (fixtureResult(before, fixture).rulings.some(({ kind }) => kind === 'postponement'))
        throw new DataError(`${name} was postponed. Give it its new day with "dartmgr fixtures postpone".`);
      return {
        season: addFixtures(before, [{ id, home, away, date: args.to }], context),
        summary: `Moved ${name} to ${args.to}.`,
        ifUnchanged: `${name} is already on ${args.to}.`,
        warnings: clashesOn(before, fixture, args.to).map(describeClash),
      };
    }),
});

export const remove = command({
  usage: 'remove <home> <away>',
  summary: 'Take a fixture off the list',
  examples: [['fixtures remove "Crown A" Swan', 'It was added by mistake']],
  options: (parser) =>
    namingFixture(parser).options({
      'dry-run': DRY_RUN,
      force: { type: 'boolean', describe: 'Remove its result too' },
    }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const fixture = findFixture(before, args);
      const name = fixtureName(before, fixture);
      if (hasResult(before, fixture) && !args.force)
        throw new DataError(`${name} has a result. Give --force to remove that too.`);
      return { season: removeFixtures(before, [fixture.id], context), summary: `Removed ${name}.` };
    }),
});
