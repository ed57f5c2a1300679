import { scoreSide } from '../../core/darts/x01/score-leg.ts';
import { Refusal } from '../../core/refusal.ts';
import { LEG_COLUMNS } from '../../core/import/results/columns.ts';
import { writeVisits } from '../../core/import/results/visit-text.ts';
import { fullCells } from '../../core/import/results/write-leg.ts';
import type { Game, Season } from '../../core/season/types.ts';
import { command, REQUIRED } from '../command.ts';
import { describeLeg, nameOfSide } from '../describe.ts';
import { findGame } from '../find-game.ts';
import { JSON_OPTIONS, writeJson } from '../json-output.ts';
import { openSeason } from '../season-file.ts';
import { printTable, type Column } from '../table.ts';
import { print } from '../terminal.ts';

/** What a side scored at each visit, and what that left. */
function columnsOf(season: Season, game: Game, index: number): Column<number>[] {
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
    const cells = fullCells(season, game);
    for (const { name } of LEG_COLUMNS)
      if (cells[name] && !name.endsWith('_visits')) print(`  ${name.padEnd(15)} ${cells[name]}`);

    const rounds = Math.max(...game.sides.map(({ visits = [] }) => visits.length));
    if (!rounds) return print('\nIts visits were not written down.');
    const first = game.first ?? 0;
    print();
    printTable(
      [
        { heading: 'Visit', cell: (row) => row + 1, align: 'right' },
        ...[first, 1 - first].flatMap((index) => columnsOf(season, game, index)),
      ],
      Array.from({ length: rounds }, (_, row) => row),
    );
  },
});
