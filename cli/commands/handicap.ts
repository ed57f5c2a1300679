import type { Thrower } from '../../core/darts/coach/thrower.ts';
import { runToEnd } from '../../core/pausable.ts';
import { counted } from '../../core/report/content/wording.ts';
import { activePeople } from '../../core/season/people.ts';
import { command, JSON_OUTPUT, wholeNumberOption } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';
import { findPlayer } from '../find-player.ts';
import { openSeason } from '../season-file.ts';
import { printTable } from '../table.ts';
import { print, printJson, tell } from '../terminal.ts';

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
      json: JSON_OUTPUT,
    }),
  async run({ names = [], ...args }) {
    const { season } = openSeason(args);
    const named = [...new Set(names.map((name) => findPlayer(season, name)))];
    if (named.length === 1)
      throw new UsageError('Name two different players or more, or none for the whole league.');
    const { ASSUMPTION, isKnown, playerSpread } = await import('../player-spread.ts');
    const { evenStart } = await import('../../core/darts/coach/handicap.ts');
    const { createThrower } = await import('../../core/darts/coach/thrower.ts');
    const { usualChart } = await import('../../core/darts/coach/usual-aim.ts');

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
    const rows = spreads.map(({ name, sigma, basis }, rank) => ({
      name,
      sigmaMm: sigma,
      basis,
      ...runToEnd(evenStart(rank ? throwerOf(sigma) : strongest, strongest, start)),
    }));

    if (args.json) return printJson(rows);
    printTable(
      [
        { heading: 'Player', cell: (row) => row.name },
        { heading: 'Start', cell: (row) => row.start, align: 'right' },
        {
          heading: 'Wins',
          cell: (row, rank) => (rank ? `${Math.round(row.winChance * 100)}%` : null),
          align: 'right',
        },
        { heading: 'Spread', cell: (row) => `${row.sigmaMm.toFixed(0)} mm`, align: 'right' },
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
