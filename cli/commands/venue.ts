import { addPlaces, changeVenue, removePlace } from '../../core/league/edits/teams.ts';
import { teamsOf, venuesOf } from '../../core/league/teams.ts';
import { cleanName } from '../../core/season/people.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED, textOption, wholeNumberOption } from '../command.ts';
import { listNames } from '../describe.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { findVenue } from '../league/find.ts';
import { requireSome } from '../league/options.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

const BOARDS = wholeNumberOption('boards', 'How many fixtures it can host on one night', 1, 99);

const add = command({
  usage: 'add <name>',
  summary: 'Add a venue. "team add --venue" does so too',
  examples: [['venue add Legion --boards 2', 'Two teams can be at home at once']],
  options: (parser) => parser.positional('name', REQUIRED).options({ boards: BOARDS, 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const added = addPlaces(before, 'venues', [args.name], context);
      const { id, name } = findVenue(added, args.name);
      return {
        season: changeVenue(added, id, { boards: args.boards }, context),
        summary: `Added the venue ${name}.`,
      };
    }),
});

const set = command({
  usage: 'set <venue>',
  summary: "Change a venue's boards or its name",
  examples: [['venue set Legion --boards 2', 'It has put up a second']],
  options: (parser) =>
    parser
      .positional('venue', REQUIRED)
      .options({ boards: BOARDS, name: textOption('Its new name'), 'dry-run': DRY_RUN }),
  run(args) {
    requireSome(args, ['boards', 'name']);
    return changeSeason(args, (before, context) => {
      const venue = findVenue(before, args.venue);
      const [name, boards] = [cleanName(args.name ?? venue.name), args.boards ?? venue.boards ?? 1];
      return {
        season: changeVenue(before, venue.id, { name: args.name, boards: args.boards }, context),
        summary: `Made the venue ${name}, with ${boards} board${boards > 1 ? 's' : ''}.`,
        ifUnchanged: `Nothing to change for ${name}.`,
      };
    });
  },
});

const remove = command({
  usage: 'remove <name>',
  summary: 'Remove a venue that no team has',
  examples: [['venue remove Legion', 'It has closed']],
  options: (parser) => parser.positional('name', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { id, name } = findVenue(before, args.name);
      return { season: removePlace(before, 'venues', id, context), summary: `Removed the venue ${name}.` };
    }),
});

const list = command({
  usage: 'list',
  summary: 'List the venues',
  examples: [['venue list', 'With their boards and teams']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const rows = venuesOf(season).map(({ id, name, boards = 1 }) => ({
      name,
      boards,
      teams: teamsOf(season)
        .filter(({ venue }) => venue === id)
        .map((team) => team.name),
    }));
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length) return tell('There are no venues yet. "dartmgr team set NAME --venue VENUE" adds one.');
    printTable(
      [
        { heading: 'Venue', cell: (row) => row.name },
        { heading: 'Boards', cell: (row) => row.boards, align: 'right' },
        { heading: 'Teams', cell: (row) => listNames(row.teams) },
      ],
      rows,
    );
  },
});

export const venue = group('venue', 'Add, change and list venues', [add, set, remove, list]);
