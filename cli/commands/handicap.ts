import { evenStart } from '../../core/darts/coach/handicap.ts';
import { createThrower, type Thrower } from '../../core/darts/coach/thrower.ts';
import { usualChart } from '../../core/darts/coach/usual-aim.ts';
import { runToEnd } from '../../core/pausable.ts';
import { counted, decimal, percent } from '../../core/report/content/wording.ts';
import { activePeople } from '../../core/season/people.ts';
import { command, wholeNumberOption } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { ASSUMPTION, isKnown, playerSpread } from '../player-spread.ts';
import { mapWithProgress } from '../printing/progress.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { print, tell } from '../terminal.ts';

/** A chance further from a half than this is not an even game. */
const UNEVEN = 0.03;

export const handicap = command({
  usage: 'handicap [names..]',
  summary: 'Give the starting scores that make a pairing even',
  examples: [
    ['handicap Ann Bob', 'What each should start on'],
    ['handicap', "Everyone's start against the best thrower"],
  ],
  options: (parser) =>
    parser.positional('names', { type: 'string', array: true }).options({
      start: wholeNumberOption('start', "The stronger player's start; by default, the season's", 101, 1001),
      ...JSON_OPTIONS,
    }),
  async run({ names = [], ...args }) {
    const { path, season } = openSeason(args);
    const named = [...new Set(names.map((name) => findPlayer(season, name)))];
    if (named.length === 1)
      throw new UsageError('Name two different players or more, or none for the whole league.');

    const people = named.length ? named : activePeople(season).filter((person) => isKnown(season, person));
    if (people.length < 2)
      throw new DataError(
        'Fewer than two players have enough visits to tell how they throw. Record more legs first.',
      );
    const leftOut = named.length ? 0 : activePeople(season).length - people.length;
    if (leftOut) tell(`Left out for too few visits: ${counted(leftOut, 'player')}.`);

    const { out, start } = { ...season.settings.format, ...(args.start && { start: args.start }) };
    const chart = runToEnd(usualChart(out));
    const throwerOf = (sigma: number): Thrower => runToEnd(createThrower({ sigma, out, chart }));
    const spreads = people
      .map((person) => ({
        name: person.name,
        ...playerSpread(season, person, 'Record more of their legs first.'),
      }))
      .sort((a, b) => a.sigma - b.sigma);
    const strongest = throwerOf(spreads[0].sigma);
    const rows = mapWithProgress('Working out the starts', spreads, ({ name, sigma, basis }, rank) => ({
      name,
      sigmaMm: sigma,
      basis,
      ...runToEnd(evenStart(rank ? throwerOf(sigma) : strongest, strongest, start)),
    }));

    if (args.json) return writeJson(rows, args, path);
    printTable(
      [
        { heading: 'Player', cell: (row) => row.name },
        { heading: 'Start', cell: (row) => row.start, align: 'right' },
        {
          heading: 'Wins',
          cell: (row, rank) => (rank ? percent(row.winChance) : null),
          align: 'right',
        },
        { heading: 'Spread', cell: (row) => `${decimal(row.sigmaMm, 0)} mm`, align: 'right' },
        { heading: 'From', cell: (row) => row.basis },
      ],
      rows,
    );
    print('\nWins: against the first, taking turns to throw first.', 'dim');
    if (rows.some((row) => row.winChance < 0.5 - UNEVEN))
      print('Where no start is low enough to be even, raise the first with --start.', 'dim');
    print(ASSUMPTION, 'dim');
  },
});
