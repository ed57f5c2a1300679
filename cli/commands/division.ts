import { cardOfDivision } from '../../core/league/cards.ts';
import { addPlaces, changeDivision, rankDivisions, removePlace } from '../../core/league/edits/teams.ts';
import { divisionsOf, teamsOf } from '../../core/league/teams.ts';
import { cleanName } from '../../core/season/people.ts';
import { changeSeason } from '../changes/change.ts';
import { command, DRY_RUN, group, REQUIRED, SEVERAL, textOption, wholeNumberOption } from '../command.ts';
import { listNames } from '../describe.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { cardName } from '../league/describe.ts';
import { findCard, findDivision } from '../league/find.ts';
import { requireSome } from '../league/options.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

const add = command({
  usage: 'add <names..>',
  summary: 'Add divisions, below those that there are. "team add --division" does so too',
  examples: [['division add Premier One', 'The top one first']],
  options: (parser) => parser.positional('names', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => ({
      season: addPlaces(before, 'divisions', args.names, context),
      summary: `Added ${listNames(args.names.map(cleanName))}.`,
    })),
});

const set = command({
  usage: 'set <division>',
  summary: "Change a division's promotion, relegation, card or name",
  examples: [['division set One --promoted 2 --relegated 2', 'Draw both lines in its table']],
  options: (parser) =>
    parser.positional('division', REQUIRED).options({
      promoted: wholeNumberOption('promoted', 'How many teams go up', 0, 99),
      relegated: wholeNumberOption('relegated', 'How many go down', 0, 99),
      card: textOption("A card of its own, or none for the league's"),
      name: textOption('Its new name'),
      'dry-run': DRY_RUN,
    }),
  run(args) {
    requireSome(args, ['promoted', 'relegated', 'card', 'name']);
    return changeSeason(args, (before, context) => {
      const { id } = findDivision(before, args.division);
      const card =
        args.card === undefined ? undefined : args.card === 'none' ? null : findCard(before, args.card).id;
      const season = changeDivision(
        before,
        id,
        { name: args.name, promoted: args.promoted, relegated: args.relegated, card },
        context,
      );
      const now = divisionsOf(season).find((other) => other.id === id)!;
      const text = `${now.name}: ${now.promoted ?? 0} up, ${now.relegated ?? 0} down, ${now.card ? `the card ${cardName(season, now.card)}` : "the league's card"}`;
      return { season, summary: `Made the division ${text}.`, ifUnchanged: `Nothing to change in ${text}.` };
    });
  },
});

const order = command({
  usage: 'order <names..>',
  summary: 'Rank the divisions, for promotion and relegation',
  examples: [['division order Premier One Two', 'The top one first']],
  options: (parser) => parser.positional('names', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const season = rankDivisions(
        before,
        args.names.map((name) => findDivision(before, name).id),
        context,
      );
      return {
        season,
        summary: `Ranked the divisions ${listNames(divisionsOf(season).map(({ name }) => name))}.`,
        ifUnchanged: 'They are in that order already.',
      };
    }),
});

const remove = command({
  usage: 'remove <name>',
  summary: 'Remove a division that has no teams',
  examples: [['division remove Three', 'Too few teams entered']],
  options: (parser) => parser.positional('name', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { id, name } = findDivision(before, args.name);
      return {
        season: removePlace(before, 'divisions', id, context),
        summary: `Removed the division ${name}.`,
      };
    }),
});

const list = command({
  usage: 'list',
  summary: 'List the divisions, the top one first',
  examples: [['division list', 'With their cards and teams']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const rows = divisionsOf(season).map((each) => ({
      name: each.name,
      card: cardOfDivision(season, each)?.name ?? null,
      promoted: each.promoted ?? 0,
      relegated: each.relegated ?? 0,
      teams: teamsOf(season)
        .filter((team) => team.division === each.id)
        .map(({ name }) => name),
    }));
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length)
      return tell('There are no divisions. "dartmgr team set NAME --division DIVISION" adds one.');
    printTable(
      [
        { heading: 'Division', cell: (row) => row.name },
        { heading: 'Teams', cell: (row) => row.teams.length, align: 'right' },
        { heading: 'Up', cell: (row) => row.promoted, align: 'right' },
        { heading: 'Down', cell: (row) => row.relegated, align: 'right' },
        { heading: 'Card', cell: (row) => row.card, optional: true },
      ],
      rows,
    );
  },
});

export const division = group('division', 'Add, change, rank and list divisions', [
  add,
  set,
  order,
  remove,
  list,
]);
