import * as edits from '../../core/season/edits/players.ts';
import { activePeople, cleanName, isSameName, peopleOf, personById } from '../../core/season/people.ts';
import { formatStreak } from '../../core/season/statistics/notation.ts';
import { seasonStatistics } from '../../core/season/statistics/statistics.ts';
import type { EditContext, Person, Season } from '../../core/season/types.ts';
import { changeSeason, type Change, type ChangeOptions } from '../changes/change.ts';
import { command, dayOption, DRY_RUN, group, REQUIRED, SEVERAL, valueOption } from '../command.ts';
import { listNames, lookalikeWarnings } from '../describe.ts';
import { DataError, UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { settleNames, settleStandIns } from '../league/questions.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { tell } from '../terminal.ts';

const ASSIGNMENT = {
  team: { type: 'string', describe: 'Their team; bare, it clears it' },
  division: { type: 'string', describe: 'Their division; bare, it clears it' },
  labels: {
    type: 'string',
    describe: 'Such as "women,rookies", for lists of their own; bare, it clears them',
  },
  nobody: { type: 'boolean', describe: 'A stand-in, whose legs count for the team and for no list' },
  'dry-run': DRY_RUN,
} as const;

const labelsIn = (text?: string): string[] | undefined => text?.split(',').filter((label) => label.trim());

/** Makes one edit to each player named, as one change. */
const changeEach = (
  args: ChangeOptions & { names: string[] },
  edit: (season: Season, id: string, context: EditContext) => Season,
  describe: (names: string) => string,
  warnings?: string[],
): Promise<void> =>
  changeSeason(args, (before, context) => {
    const people = args.names.map((name) => findPlayer(before, name));
    const season = people.reduce((edited, { id }) => edit(edited, id, context), before);
    const names = listNames(people.map(({ name }) => name));
    return { season, summary: describe(names), ifUnchanged: `Nothing to change for ${names}.`, warnings };
  });

const add = command({
  usage: 'add <names..>',
  summary: 'Add players',
  examples: [['player add Ann "Big Len" --team "Red Lion"', 'Add two, to one team']],
  options: (parser) => parser.positional('names', SEVERAL).options(ASSIGNMENT),
  async run(args) {
    const { names: places, warnings } = await settleNames(args, { team: args.team, division: args.division });
    const standIns = await settleStandIns(args.nobody === undefined ? args.names : []);
    return changeSeason(args, (before, context) => {
      let season = edits.addPlayers(
        before,
        args.names.map((name) => ({ name, ...places })),
        context,
      );
      const people = args.names.map((name) => findPlayer(season, name));
      people.forEach(({ id }, index) => {
        const nobody = args.nobody ?? (standIns.nobodies.includes(args.names[index]) || undefined);
        if (nobody || args.labels)
          season = edits.markPlayer(season, id, { labels: labelsIn(args.labels), nobody }, context);
      });
      const added = people.map(({ name }) => name);
      return {
        season,
        summary: `Added ${listNames(added)}.`,
        warnings: [...warnings, ...standIns.warnings, ...lookalikeWarnings(before, added)],
      };
    });
  },
});

const rename = command({
  usage: 'rename <old> <new>',
  summary: 'Rename a player, who keeps their statistics',
  examples: [['player rename Ann "Ann Hill"', 'Give her a surname']],
  options: (parser) =>
    parser.positional('old', REQUIRED).positional('new', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { id, name } = findPlayer(before, args.old);
      const season = edits.renamePlayer(before, id, args.new, context);
      return {
        season,
        summary: `Renamed ${name} to ${cleanName(args.new)}.`,
        ifUnchanged: `Nothing to change for ${name}.`,
      };
    }),
});

const set = command({
  usage: ['set <names..>', 'transfer'],
  summary: 'Give players a team, a division or labels',
  examples: [
    ['player set Ann Bob --team "Red Lion" --division North', 'Put both in one team'],
    ['player set Ann --team Rose --from 2026-11-01', 'Her results before that day stay with her old team'],
    ['player set "Ghost Player" --nobody', 'A stand-in, for no list'],
  ],
  options: (parser) =>
    parser.positional('names', SEVERAL).options({
      ...ASSIGNMENT,
      from: valueOption(
        'The first day with the new team: now unless given; or "start", to correct a mistake',
        (text) => (text === 'start' ? null : dayOption('from', '').coerce(text)),
      ),
    }),
  async run(args) {
    const { labels, nobody, from } = args;
    if ([args.team, args.division, labels, nobody].every((value) => value === undefined))
      throw new UsageError('Give --team, --division, --labels or --nobody.');
    if (from !== undefined && args.team === undefined)
      throw new UsageError('--from dates a transfer. Give --team too.');
    const { names: places, warnings } = await settleNames(args, { team: args.team, division: args.division });
    const settings = Object.entries({ ...places, labels }).flatMap(([what, value]) =>
      value === undefined ? [] : value ? `${what} ${cleanName(value)}` : `no ${what}`,
    );
    if (nobody !== undefined) settings.push(nobody ? 'no place on any list' : 'a place on the lists');
    const edit = (season: Season, id: string, context: EditContext): Season =>
      edits.markPlayer(
        edits.assignPlayer(season, id, { ...places, from }, context),
        id,
        { labels: labelsIn(labels), nobody },
        context,
      );
    return changeEach(
      args,
      edit,
      (names) => `Gave ${names} ${settings.join(' and ')}${from ? `, from ${from}` : ''}.`,
      warnings,
    );
  },
});

const remove = command({
  usage: 'remove <names..>',
  summary: "Take players off the lists, keeping their opponents' wins",
  examples: [['player remove Bob', 'He has left the league']],
  options: (parser) => parser.positional('names', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) => changeEach(args, edits.removePlayer, (names) => `Removed ${names}. Their games stay.`),
});

const restore = command({
  usage: 'restore <names..>',
  summary: 'Put removed players back on the lists',
  examples: [['player restore Bob', 'He is back']],
  options: (parser) => parser.positional('names', SEVERAL).options({ 'dry-run': DRY_RUN }),
  run: (args) => changeEach(args, edits.restorePlayer, (names) => `Restored ${names}.`),
});

const anonymise = command({
  usage: ['anonymise <name>', 'anonymize'],
  summary: "Take a player's name out of the season, keeping their results",
  examples: [['player anonymise Bob', 'He asks to be forgotten']],
  options: (parser) => parser.positional('name', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const { id, name } = findPlayer(before, args.name);
      const season = edits.anonymisePlayer(before, id, context);
      return {
        season,
        summary: `Anonymised ${name} as ${personById(season, id)!.name}.`,
        details: ['The record kept for undo still has the name, until "dartmgr undo --forget".'],
      };
    }),
});

const join = command({
  usage: 'join <name> <other>',
  summary: 'Make one player of two, under the first name',
  examples: [['player join "Ann Hill" "Anne Hill"', 'A misspelling had made two of her']],
  options: (parser) =>
    parser.positional('name', REQUIRED).positional('other', REQUIRED).options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (before, context) => {
      const [kept, other] = [args.name, args.other].map((name) => findPlayer(before, name));
      if (kept === other) throw new DataError(`"${args.name}" and "${args.other}" are one player already.`);
      const season = edits.joinPlayers(before, kept.id, other.id, context);
      return { season, summary: `Joined ${other.name} to ${kept.name}, who now has the games of both.` };
    }),
});

function separated(before: Season, name: string, otherName: string, context: EditContext): Change {
  const [person, other] = [name, otherName].map((typed) => findPlayer(before, typed));
  const hasOtherName = (record: { name: string }): boolean => isSameName(record.name, otherName);
  const leaving = other === person ? (other.records.findLast(hasOtherName) ?? other) : other;
  if (other === person && person.records.length === 1)
    throw new DataError(`There is only one ${person.name}.`);
  const staying = person.records.find(({ id }) => id !== leaving.id)!;
  const season = edits.separatePlayers(before, leaving.id, staying.id, context);
  const names = [staying, leaving].map(({ id }) => personById(season, id)!.name);
  return { season, summary: `${names.join(' and ')} are two people.` };
}

const separate = command({
  usage: 'separate <name> [other]',
  summary: 'Say that two players are different people',
  examples: [
    ['player separate Jon John', 'Part two who were joined, or whom "check" suspects'],
    ['player separate Ann', 'Two copies each added an Ann, and they are not the same'],
  ],
  options: (parser) =>
    parser
      .positional('name', REQUIRED)
      .positional('other', { type: 'string' })
      .options({ 'dry-run': DRY_RUN }),
  run: (args) =>
    changeSeason(args, (season, context) => separated(season, args.name, args.other ?? args.name, context)),
});

const list = command({
  usage: 'list',
  summary: 'List the players',
  examples: [['player list --all', 'With those who were removed']],
  options: (parser) =>
    parser.options({ all: { type: 'boolean', describe: 'Removed players too' }, ...JSON_OPTIONS }),
  run(args) {
    const { path, season } = openSeason(args);
    const standings = new Map(seasonStatistics(season).standings.map((row) => [row.id, row]));
    const rowOf = ({ id, name, team, division, labels = [], nobody = false, removed }: Person) => {
      const { wins = null, losses = null, dpgw = null, streak = null } = standings.get(id) ?? {};
      return {
        id,
        name,
        team: team ?? null,
        division: division ?? null,
        labels,
        nobody,
        removed,
        wins,
        losses,
        dpgw,
        streak,
      };
    };
    const rows = (args.all ? peopleOf(season) : activePeople(season)).map(rowOf);
    rows.sort((a, b) => a.name.localeCompare(b.name));
    if (args.json) return writeJson(rows, args, path);
    if (!rows.length) return tell('There are no players yet. "dartmgr player add NAME" adds one.');
    printTable(
      [
        { heading: 'Player', cell: ({ name, removed }) => (removed ? `${name} (removed)` : name) },
        { heading: 'Team', cell: (row) => row.team, optional: true },
        { heading: 'Division', cell: (row) => row.division, optional: true },
        {
          heading: 'Labels',
          cell: (row) => [...row.labels, ...(row.nobody ? ['nobody'] : [])].join(', '),
          optional: true,
        },
        { heading: 'Won', cell: (row) => row.wins, align: 'right' },
        { heading: 'Lost', cell: (row) => row.losses, align: 'right' },
        { heading: 'DPGW', cell: (row) => row.dpgw?.toFixed(1), align: 'right' },
        { heading: 'Streak', cell: (row) => (row.streak ? formatStreak(row.streak) : null), align: 'right' },
      ],
      rows,
    );
  },
});

export const player = group('player', 'Add, change and list players', [
  add,
  rename,
  set,
  remove,
  restore,
  anonymise,
  join,
  separate,
  list,
]);
