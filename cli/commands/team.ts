import { addTeams, changeTeam, joinTeams, removeTeam } from '../../core/league/edits/teams.ts';
import { isTeamLeague } from '../../core/league/fixture-list.ts';
import { namesNear } from '../../core/league/near-names.ts';
import { withdrawnTeams } from '../../core/league/table.ts';
import { divisionOf, rosterOf, teamsOf, venueOf } from '../../core/league/teams.ts';
import { cleanName } from '../../core/season/people.ts';
import { changeSeason } from '../changes/change.ts';
import { command, dayOption, DRY_RUN, group, REQUIRED, SEVERAL, type Command } from '../command.ts';
import { listNames } from '../describe.ts';
import { UsageError } from '../errors.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { findTeamNamed } from '../league/find.ts';
import { readPoints, REASON, requireSome } from '../league/options.ts';
import { nearWarning, settleNames } from '../league/questions.ts';
import { rulingChange } from '../league/ruling-change.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

const PLACES = {
  division: { type: 'string', describe: 'Its division; bare, it clears it' },
  venue: { type: 'string', describe: 'Where it plays at home; bare, it clears it' },
  'dry-run': DRY_RUN,
} as const;

const placesText = (names: object): string[] =>
  Object.entries(names).flatMap(([what, value]) =>
    value === undefined ? [] : value ? `${what} ${cleanName(value)}` : `no ${what}`,
  );

const add = command({
  usage: 'add <names..>',
  summary: 'Add teams',
  examples: [['team add "Crown A" "Crown B" --venue Crown --division One', 'Two that share a board']],
  options: (parser) => parser.positional('names', SEVERAL).options(PLACES),
  async run(args) {
    const { names: places, warnings } = await settleNames(args, {
      division: args.division,
      venue: args.venue,
    });
    return changeSeason(args, (before, context) => {
      const names = args.names.map(cleanName);
      const season = addTeams(
        before,
        names.map((name) => ({ name, ...places })),
        context,
      );
      for (const name of names) {
        const near = namesNear(name, teamsOf(before));
        if (near.length) warnings.push(nearWarning('team', name, near));
      }
      const details = isTeamLeague(before)
        ? ['"dartmgr fixtures make" draws again, and keeps what has been played.']
        : [];
      return {
        season,
        summary: `Added ${[listNames(names), ...placesText(places)].join(', ')}.`,
        details,
        warnings,
      };
    });
  },
});

const set = command({
  usage: 'set <names..>',
  summary: 'Give teams a division or a venue',
  examples: [['team set Rose --venue "Rose & Crown"', 'It has moved']],
  options: (parser) => parser.positional('names', SEVERAL).options(PLACES),
  async run(args) {
    requireSome(args, ['division', 'venue']);
    const { names: places, warnings } = await settleNames(args, {
      division: args.division,
      venue: args.venue,
    });
    return changeSeason(args, (before, context) => {
      const teams = args.names.map((name) => findTeamNamed(before, name));
      const season = teams.reduce((edited, { id }) => changeTeam(edited, id, places, context), before);
      const names = listNames(teams.map(({ name }) => name));
      return {
        season,
        summary: `Gave ${names} ${placesText(places).join(' and ')}.`,
        ifUnchanged: `Nothing to change for ${names}.`,
        warnings,
      };
    });
  },
});

const rename = command({
  usage: 'rename <old> <new>',
  summary: 'Rename a team, which keeps its results',
  examples: [['team rename Rose "Rose Rovers"', 'Its players follow']],
  options: (parser) =>
    parser.positional('old', REQUIRED).positional('new', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { id, name } = findTeamNamed(before, args.old);
      return {
        season: changeTeam(before, id, { name: args.new }, context),
        summary: `Renamed ${name} to ${cleanName(args.new)}.`,
        ifUnchanged: `Nothing to change for ${name}.`,
      };
    }),
});

const join = command({
  usage: 'join <name> <other>',
  summary: 'Give one team the players of another that was a slip',
  examples: [['team join Crown Crwon', 'Crwon goes']],
  options: (parser) =>
    parser.positional('name', REQUIRED).positional('other', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const [kept, other] = [args.name, args.other].map((name) => findTeamNamed(before, name));
      return {
        season: joinTeams(before, kept.id, other.id, context),
        summary: `Joined ${other.name} to ${kept.name}.`,
        ifUnchanged: 'Those are one team already.',
      };
    }),
});

const remove = command({
  usage: 'remove <name>',
  summary: 'Remove a team that has not played, and its fixtures',
  examples: [['team remove Rose', 'It was entered by mistake']],
  options: (parser) => parser.positional('name', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { id, name } = findTeamNamed(before, args.name);
      return {
        season: removeTeam(before, id, context),
        summary: `Removed ${name}. Its players stay, with no team.`,
      };
    }),
});

const changeOfPoints = (verb: string, sign: 1 | -1, summary: string, reason: string): Command =>
  command({
    usage: `${verb} <name> <points>`,
    summary,
    examples: [[`team ${verb} Rose 1 --reason "${reason}"`, 'With a footnote in the table']],
    options: (parser) =>
      parser
        .positional('name', REQUIRED)
        .positional('points', REQUIRED)
        .options({
          reason: { ...REASON, demandOption: true },
          date: dayOption('date', 'The day from which it counts, in place of today'),
          'dry-run': DRY_RUN,
        }),
    run(args) {
      const points = sign * readPoints(args.points);
      if (!points) throw new UsageError('0 points would change nothing.');
      return changeSeason(args, (season, context) =>
        rulingChange(
          season,
          {
            kind: 'deduction',
            team: findTeamNamed(season, args.name).id,
            points,
            date: args.date,
            reason: args.reason,
          },
          context,
        ),
      );
    },
  });

const withdraw = command({
  usage: 'withdraw <name>',
  summary: 'Take a team out of the table; its fixtures are void',
  examples: [
    ['team withdraw Rose --reason "Pub closed"', 'Its players keep their own figures'],
    ['team withdraw Rose --played-stand', 'Its opponents keep the results so far'],
  ],
  options: (parser) =>
    parser.positional('name', REQUIRED).options({
      'played-stand': { type: 'boolean', describe: 'Void only the fixtures that it has not played' },
      reason: REASON,
      'dry-run': DRY_RUN,
    }),
  run: (args) =>
    changeSeason(args, (season, context) =>
      rulingChange(
        season,
        {
          kind: 'withdrawal',
          team: findTeamNamed(season, args.name).id,
          playedStand: args.playedStand,
          reason: args.reason,
        },
        context,
      ),
    ),
});

const list = command({
  usage: 'list',
  summary: 'List the teams, with their players',
  examples: [['team list', 'Division, venue and players']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const withdrawn = withdrawnTeams(season);
    const rows = teamsOf(season).map((team) => ({
      name: team.name,
      division: divisionOf(season, team)?.name ?? null,
      venue: venueOf(season, team)?.name ?? null,
      withdrawn: withdrawn.has(team.id),
      players: rosterOf(season, team.id).map(({ name }) => name),
    }));
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length)
      return tell(
        'There are no teams yet. "dartmgr team add NAME" adds one, and "dartmgr import FILE" a spreadsheet of them.',
      );
    printTable(
      [
        { heading: 'Team', cell: (row) => (row.withdrawn ? `${row.name} (withdrawn)` : row.name) },
        { heading: 'Division', cell: (row) => row.division, optional: true },
        { heading: 'Venue', cell: (row) => row.venue, optional: true },
        { heading: 'Players', cell: (row) => listNames(row.players), optional: true },
      ],
      rows,
    );
  },
});

export const team = group('team', 'Add, change and list teams, and rule on them', [
  add,
  set,
  rename,
  join,
  remove,
  changeOfPoints('deduct', 1, 'Take points off a team', 'Late card'),
  changeOfPoints('award', -1, 'Give a team points', 'Appeal upheld'),
  withdraw,
  list,
]);
