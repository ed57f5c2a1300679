// Results that name both sides: a row a leg, or, with a score, a row a match.
import { isSameName } from '../../season/people.ts';
import type { Block } from '../columns/blocks.ts';
import { hasColumns } from '../columns/fit.ts';
import type { Column, Fields } from '../columns/names.ts';
import { noteAt, type Note } from '../notes.ts';
import { readEach } from '../problems.ts';
import { importRefusal } from '../refusal.ts';
import type { Cells } from '../results/columns.ts';
import { COLUMN_NAMES } from '../results/headers.ts';
import { nameMeant } from '../results/read-leg.ts';
import { refuseFormulaErrors } from '../results/values.ts';
import { entriesOf, namesInCell, type Entry, type Names } from './entries.ts';
import { readMaximums } from './maximums.ts';
import type { MatchRow, Reading } from './reading.ts';
import { readLegsWon, SCORE_COLUMNS } from './scores.ts';

/** What holds for every leg of a match. */
const OF_A_MATCH = COLUMN_NAMES.filter((column) =>
  /^(date|time|winner|loser|player_\d|start|in|out|counts|\w+_(partner|team|division|start))$/.test(column),
);
const DRAW = /^(draw|drawn|tie|tied|nul|remis|unentschieden|-)$/i;

export const hasScore = ({ columns }: Block): boolean =>
  hasColumns(columns, 'score') || hasColumns(columns, 'score_1', 'score_2');

export const isLegRows = ({ columns }: Block): boolean =>
  hasColumns(columns, 'winner', 'loser') || hasColumns(columns, 'winner', 'player_1', 'player_2');

export const namesTwoSides = ({ columns }: Block): boolean =>
  hasColumns(columns, 'player_1', 'player_2') || hasColumns(columns, 'pairing');

/** Beside a winner and a loser, a column for 180s that names no side is the winner's, as the checkout is. */
const maximumColumns = (block: Block): Column[] =>
  namesTwoSides(block) ? ['180s_1', '180s_2'] : ['180s_1', '180s_2', '180s'];

const whoseMaximums = ({ columns }: Block, used: Column[]): Note[] =>
  columns
    .filter(({ meaning, kind }) => meaning === '180s' && kind !== 'empty' && used.includes(meaning))
    .map(({ header }) => ({ code: 'maximumsOfWinner', values: { header } }));

/** In the order in which the row names its sides. */
const maximumCells = (fields: Fields): (string | undefined)[] => [
  fields['180s_1'] ?? fields['180s'],
  fields['180s_2'],
];

export function readLegRows(block: Block): Partial<Reading> {
  const used = [...COLUMN_NAMES, ...SCORE_COLUMNS, ...maximumColumns(block)];
  const { entries, problems, notes } = entriesOf(block, used);
  const legs = readEach(entries, problems, ({ sheet, line, fields }) => {
    const maximums = readMaximums(...maximumCells(fields));
    if (fields.player_1 && maximums.some((count) => count !== undefined) && namedWinner(fields))
      maximums.reverse();
    return { sheet, line, cells: fields, maximums };
  });
  return { legs, problems, notes: [...whoseMaximums(block, used), ...notes] };
}

/** Which of the two named sides won, where the row says so beside its score. */
function namedWinner(fields: Fields): number | undefined {
  const { winner, player_1 = '', player_2 = '' } = fields;
  if (!winner || DRAW.test(winner)) return undefined;
  const side = [player_1, player_2].findIndex((name) => isSameName(name, nameMeant(winner, fields)));
  if (side < 0) throw importRefusal('winnerDidNotPlay', { winner, first: player_1, second: player_2 });
  return side;
}

/** `said` is the side that the row names as the winner. */
export function matchOf(entry: Entry, sides: string[][], said?: number): MatchRow | undefined {
  const { sheet, line, fields } = entry;
  const score = readLegsWon(fields);
  if (!score && said === undefined) return undefined;
  const ahead = score && Number(score[1] > score[0]);
  // One cell can have the winner's legs first, or the home side's. Two cells say whose they are.
  if (score && said !== undefined && said !== ahead && score[0] !== score[1] && fields.score_1)
    throw importRefusal('winnerHasFewer', { winner: sides[said].join(' & '), score: score.join('-') });
  if (sides.some((side) => side.length > 2)) throw importRefusal('sideTooLarge');
  const winner = said ?? ahead!;
  const [won, lost] = [sides[winner], sides[1 - winner]];
  const cells: Cells = {
    ...Object.fromEntries(OF_A_MATCH.map((column) => [column, fields[column]])),
    date: fields.date ?? entry.lastDate,
    player_1: undefined,
    player_2: undefined,
    winner: won[0],
    winner_partner: won[1] ?? fields.winner_partner,
    loser: lost[0],
    loser_partner: lost[1] ?? fields.loser_partner,
  };
  const legs: MatchRow['legs'] = score ? [Math.max(...score), Math.min(...score)] : [1, 0];
  const written = maximumCells(fields);
  const maximums = readMaximums(written[winner], written[1 - winner]);
  return legs[0] ? { sheet, line, cells, legs, maximums } : undefined;
}

export function readMatchRows(block: Block, names: Names): Partial<Reading> {
  const used: Column[] = [
    ...OF_A_MATCH,
    ...SCORE_COLUMNS,
    'pairing',
    'partner_1',
    'partner_2',
    ...maximumColumns(block),
  ];
  const { entries, problems, notes } = entriesOf(block, used);
  const isByWinner = !namesTwoSides(block);
  const matches = readEach(entries, problems, (entry) => {
    const { fields } = entry;
    refuseFormulaErrors(fields);
    const written = isByWinner ? [fields.winner, fields.loser] : [fields.player_1, fields.player_2];
    const partners = [fields.partner_1, fields.partner_2];
    const sides = written.map((text, side) =>
      [text, partners[side]].flatMap((cell) => namesInCell(cell, names)),
    );
    const match = matchOf(entry, sides, isByWinner ? 0 : namedWinner(fields));
    if (!match) notes.push(noteAt('rowWithoutScore', entry));
    return match ?? [];
  });
  return { matches, problems, notes: [...whoseMaximums(block, used), ...notes] };
}
