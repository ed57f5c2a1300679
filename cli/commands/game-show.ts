import { cricket } from '../../core/darts/cricket/kind.ts';
import { isCricket } from '../../core/darts/game-format.ts';
import { scoreSide } from '../../core/darts/x01/score-leg.ts';
import { Refusal } from '../../core/refusal.ts';
import { writeVisits } from '../../core/import/results/visit-text.ts';
import { fullCells } from '../../core/import/results/write-leg.ts';
import { compact } from '../../core/season/edits/revise.ts';
import { isX01Leg } from '../../core/season/statistics/figures.ts';
import { replayLeg } from '../../core/season/statistics/replay.ts';
import { thrownByPlayer, thrownBySide } from '../../core/season/statistics/throws.ts';
import { personById } from '../../core/season/people.ts';
import type { Game, LegRecord, Season } from '../../core/season/types.ts';
import { command, REQUIRED } from '../command.ts';
import { describeLeg, nameOfSide } from '../describe.ts';
import { findGame } from '../find-game.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { cellsOfLeg, FLAG_COLUMNS } from '../results/leg-cells.ts';
import { openSeason } from '../season-file.ts';
import { printTable, type Column } from '../table.ts';
import { print } from '../terminal.ts';

/** What a side scored at each visit, and what that left. */
function x01Columns(season: Season, game: Game, index: number): Column<number>[] {
  const { visits, start = game.format.start } = game.sides[index] ?? {};
  if (!visits) return [];
  const leg = scoreSide(game.format, visits, start);
  const scored = leg instanceof Refusal ? [] : leg.visits;
  const textOf = (row: number): string => {
    if (row >= visits.length) return '';
    const written = visits[row] === 'bust' ? [] : [writeVisits([visits[row]])];
    if (scored[row]?.bust) return [...written, 'bust'].join(' ');
    return Array.isArray(visits[row]) && scored[row] ? `${written} = ${scored[row].points}` : written.join();
  };
  return [
    { heading: nameOfSide(season, game, index), cell: textOf, align: 'right' },
    { heading: 'Left', cell: (row) => scored[row]?.remaining ?? '', align: 'right' },
  ];
}

/** A side's darts at each visit. In cricket, also the marks that counted, and its points by then. */
function dartColumns(season: Season, leg: LegRecord, index: number): Column<number>[] {
  const { format, sides } = leg;
  const { visits = [] } = sides[index];
  const darts: Column<number> = {
    heading: nameOfSide(season, leg, index),
    cell: (row) => writeVisits(visits.slice(row, row + 1)),
  };
  const own =
    isCricket(format) && replayLeg(cricket, { ...leg, format })?.visits.filter(({ side }) => side === index);
  if (!own) return [darts];
  return [
    darts,
    { heading: 'Marks', cell: (row) => own[row]?.points ?? '', align: 'right' },
    { heading: 'Points', cell: (row) => own[row]?.scores[index].points ?? '', align: 'right' },
  ];
}

/** What each partner threw, where that is known. */
function printShares(season: Season, leg: LegRecord): void {
  const rows = thrownBySide(leg).flatMap((whole, index) => {
    const side = leg.sides[index];
    if (side.players.length < 2) return [];
    return thrownByPlayer(side, whole).map((share, turn) => ({
      ...share,
      name: personById(season, side.players[turn])!.name,
    }));
  });
  if (!rows.some(({ points }) => points !== null)) return;
  print();
  printTable(
    [
      { heading: 'Player', cell: (row) => row.name },
      { heading: isCricket(leg.format) ? 'Marks' : 'Points', cell: (row) => row.points, align: 'right' },
      { heading: 'Darts', cell: (row) => row.darts, align: 'right' },
      { heading: 'Best visit', cell: (row) => row.high, align: 'right' },
      { heading: 'Checkout', cell: (row) => row.checkout, align: 'right', optional: true },
    ],
    rows,
  );
}

export const show = command({
  usage: 'show <id>',
  summary: 'Show a game, visit by visit',
  examples: [
    ['game show k3f9', 'All that is known of it'],
    ['game show k3f9 --json', 'The record as it is stored'],
  ],
  options: (parser) => parser.positional('id', REQUIRED).options(JSON_OPTIONS),
  run(args) {
    const { path, season } = openSeason(args);
    const game = findGame(season, args.id);
    if (args.json) return writeJson(game, args, path);
    print(`${describeLeg(season, game)}${game.removed ? ' (removed)' : ''}`, 'bold');
    const implied = isX01Leg(game) ? fullCells(season, game) : {};
    const cells = { ...implied, ...compact(cellsOfLeg(season, game)) };
    // The line above names every side, and the columns have room for two.
    for (const { name } of game.sides.length > 2 ? [] : FLAG_COLUMNS)
      if (cells[name] && !name.endsWith('_visits')) print(`  ${name.padEnd(15)} ${cells[name]}`);
    printShares(season, game);

    const rounds = Math.max(...game.sides.map(({ visits = [] }) => visits.length));
    if (!rounds) return print('\nIts visits were not written down.');
    const first = game.first ?? 0;
    print();
    printTable(
      [
        { heading: 'Visit', cell: (row) => row + 1, align: 'right' },
        ...game.sides.flatMap((_, turn) => {
          const side = (first + turn) % game.sides.length;
          return isX01Leg(game) ? x01Columns(season, game, side) : dartColumns(season, game, side);
        }),
      ],
      Array.from({ length: rounds }, (_, row) => row),
    );
  },
});
