import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { movesOf, nextSeason } from '../../core/league/next-season.ts';
import { fixtureResults, isOpen } from '../../core/league/results.ts';
import { teamName } from '../../core/league/teams.ts';
import { counted } from '../../core/report/content/wording.ts';
import { dayOf } from '../../core/season/context.ts';
import { suggestedLimit } from '../../core/season/dud.ts';
import { changeSettings } from '../../core/season/edits/settings.ts';
import { didYouMean } from '../../core/season/likeness/suggest.ts';
import { liveGames } from '../../core/season/live-games.ts';
import { activePeople } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { announce, changeSeason, contextNow, exclusively } from '../changes/change.ts';
import { readJournal, recordStep, writeJournal } from '../changes/journal.ts';
import { fileNameFor, FORMAT_OPTIONS, formatWith, readLimit, startSeason } from '../changes/new-season.ts';
import { moveSeason, nameAside, REMOVED_FOLDER, removedPath } from '../changes/removed-seasons.ts';
import { command, DRY_RUN, group, REQUIRED, textOption, valueOption } from '../command.ts';
import { describeSettings } from '../describe.ts';
import { DataError, UsageError } from '../errors.ts';
import { isLink } from '../files.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { EXTENSION, findSeason, HOW_TO_START, openSeason, readSeason, seasonsIn } from '../season-file.ts';
import { printTable } from '../table.ts';
import { print, tell, warn } from '../terminal.ts';

function overviewOf(file: string, season: Season) {
  const games = liveGames(season);
  const [first, latest] = [games[0], games.at(-1)].map((game) => (game ? dayOf(game.played) : null));
  const { title, dartLimit } = season.settings;
  return { file, title, dartLimit, players: activePeople(season).length, games: games.length, first, latest };
}

const show = command({
  usage: 'show',
  summary: "Show the season's settings, and the dart limit that would suit it",
  examples: [['season show', 'Title, format, limit, players and games']],
  options: (parser) => parser.options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const overview = overviewOf(path, season);
    const suggested = suggestedLimit(season);
    if (args.json)
      return writeJson(
        { ...overview, format: season.settings.format, suggestedLimit: suggested },
        args,
        path,
      );
    const { players, games, first, latest } = overview;
    print(describeSettings(season.settings), 'bold');
    print(
      `${path}: ${counted(players, 'player')}, ${counted(games, 'game')}${first ? ` from ${first} to ${latest}` : ''}`,
    );
    if (suggested)
      print(`Suggested dart limit: ${suggested}, which is 12 to 15 darts above the average leg won.`);
  },
});

const set = command({
  usage: 'set',
  summary: 'Change the title, the dart limit or the format',
  examples: [
    ['season set --title "Winter 2026"', 'Retitle it'],
    ['season set --limit suggested', "Set the limit from the group's average"],
  ],
  options: (parser) =>
    parser.options({
      title: textOption('The new title'),
      limit: valueOption('A multiple of 3, none, or suggested', (text) =>
        text === 'suggested' ? text : readLimit(text),
      ),
      ...FORMAT_OPTIONS,
      'dry-run': DRY_RUN,
    }),
  run(args) {
    const { title, limit } = args;
    if ([title, limit, args.start, args.in, args.out].every((value) => value === undefined))
      throw new UsageError('Say what to change: --title, --limit, --start, --in or --out.');
    return changeSeason(args, (before, context) => {
      const dartLimit = limit === 'suggested' ? suggestedLimit(before) : limit;
      if (limit === 'suggested' && dartLimit === null)
        throw new DataError('No limit can be suggested until some legs have their darts. Give a number.');
      const format = formatWith(before.settings.format, args);
      const season = changeSettings(before, { title, dartLimit, format }, context);
      const details = [
        `It was ${describeSettings(before.settings)}. Games already played keep their own rules.`,
      ];
      const now = describeSettings(season.settings);
      return {
        season,
        summary: `Made the season ${now}.`,
        details,
        ifUnchanged: `Nothing to change in ${now}.`,
      };
    });
  },
});

const list = command({
  usage: 'list [folder]',
  summary: 'List the seasons in a folder',
  examples: [['season list', 'Those here, and those that were removed']],
  options: (parser) => parser.positional('folder', { type: 'string', default: '.' }).options(JSON_OPTIONS),
  run({ folder, json, force }) {
    const folders = [folder, ...[join(folder, REMOVED_FOLDER)].filter((aside) => existsSync(aside))];
    const [rows, removed = []] = folders.map((within) =>
      seasonsIn(within).flatMap((name) => {
        try {
          return overviewOf(join(within, name), readSeason(join(within, name)));
        } catch (error) {
          if (!(error instanceof DataError)) throw error;
          warn(error.message);
          return [];
        }
      }),
    );
    if (removed.length)
      tell(`Removed, for "season restore": ${removed.map(({ file }) => basename(file)).join(', ')}`);
    if (json) return writeJson(rows, { json, force });
    if (!rows.length) return tell(`There is no season in this folder.\n${HOW_TO_START}`);
    printTable(
      [
        { heading: 'File', cell: (row) => row.file },
        { heading: 'Title', cell: (row) => row.title },
        { heading: 'Players', cell: (row) => row.players, align: 'right' },
        { heading: 'Games', cell: (row) => row.games, align: 'right' },
        { heading: 'Latest', cell: (row) => row.latest },
      ],
      rows,
    );
  },
});

function announceMoves(season: Season): void {
  const { moves, undecided } = movesOf(season);
  for (const { teamId, move } of moves) print(`  ${teamName(season, teamId)} goes ${move}.`);
  if (undecided.length)
    warn(
      `${undecided.join(' and ')} share a place across a line, and were not moved. "dartmgr team set --division" moves one.`,
    );
  const open = moves.length && fixtureResults(season).filter(isOpen).length;
  if (open) warn(`The tables were not final, with ${counted(open, 'fixture')} still open.`);
}

const next = command({
  usage: 'next <title>',
  summary: "Start the next season, with this one's players, teams and rules",
  examples: [['season next "Summer 2026"', 'Write summer-2026.season.json']],
  options: (parser) =>
    parser.positional('title', REQUIRED).options({ out: textOption('The new file'), 'dry-run': DRY_RUN }),
  async run(args) {
    const { title, out, dryRun } = args;
    const { path, season } = openSeason(args);
    const file = out ?? join(dirname(path), fileNameFor(title));
    const written = await startSeason(nextSeason(season, title, contextNow()), { season: file, dryRun });
    announceMoves(season);
    if (!dryRun) await recordStep(written, { summary: `Started ${written}.` });
  },
});

const remove = command({
  usage: 'remove [file]',
  summary: `Move a season to the folder ${REMOVED_FOLDER}`,
  examples: [['season remove top-flights', 'Put the sample aside']],
  options: (parser) => parser.positional('file', { type: 'string' }).options({ 'dry-run': DRY_RUN }),
  async run({ file, season, dryRun }) {
    const path = findSeason({ season: file ?? season });
    // A damaged season may go too, but no other kind of file.
    if (!path.toLowerCase().endsWith(EXTENSION)) readSeason(path);
    await exclusively(path, dryRun, async () => {
      const removedAs = nameAside(path);
      const summary = `Moved ${path} to ${removedPath(path, removedAs)}.`;
      if (!dryRun) await recordStep(path, { summary, removedAs });
      // A link's journal lies beside the season that it leads to, where `undo` will no longer find it.
      const journal = isLink(path) && readJournal(path);
      moveSeason(path, removedPath(path, removedAs), dryRun);
      if (journal && !dryRun) await writeJournal(path, journal);
      announce({ summary, details: [`To get it back: dartmgr season restore ${removedAs}`] }, dryRun);
    });
  },
});

const restore = command({
  usage: 'restore <file>',
  summary: 'Bring back a removed season',
  examples: [['season restore top-flights', '"season list" names the removed ones']],
  options: (parser) => parser.positional('file', REQUIRED).options({ 'dry-run': DRY_RUN }),
  async run({ file, dryRun }) {
    const folder = basename(dirname(file)) === REMOVED_FOLDER ? dirname(dirname(file)) : dirname(file);
    const aside = join(folder, REMOVED_FOLDER);
    const name = [basename(file), basename(file) + EXTENSION].find((one) => existsSync(join(aside, one)));
    if (!name) {
      const suggestion = didYouMean(basename(file), existsSync(aside) ? seasonsIn(aside) : []);
      throw new DataError(`There is no ${basename(file)} in ${aside}.${suggestion}`);
    }
    const path = join(folder, name);
    await exclusively(path, dryRun, async () => {
      const summary = `Brought back ${path}.`;
      moveSeason(join(aside, name), path, dryRun);
      if (!dryRun) await recordStep(path, { summary });
      announce({ summary }, dryRun);
    });
  },
});

export const season = group('season', 'Show, change, list, remove and carry on seasons', [
  show,
  set,
  list,
  next,
  remove,
  restore,
]);
