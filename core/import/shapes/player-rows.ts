// Results from one player's side: the player, the opponent, and whether they won. A leg has one such row, or two.
import { nameKey } from '../../season/people.ts';
import type { Role } from '../../season/types.ts';
import type { Block } from '../columns/blocks.ts';
import { outcomeIn, plainDigits } from '../columns/cell-kinds.ts';
import { hasColumns } from '../columns/fit.ts';
import type { Column, Fields } from '../columns/names.ts';
import { noteAt } from '../notes.ts';
import { readEach } from '../problems.ts';
import { importRefusal } from '../refusal.ts';
import type { Cells } from '../results/columns.ts';
import { isBlank, refuseFormulaErrors } from '../results/values.ts';
import { entriesOf, namesInCell, type Entry, type Names } from './entries.ts';
import { hasScore, matchOf } from './leg-rows.ts';
import { readMaximums } from './maximums.ts';
import type { LegRow, Reading } from './reading.ts';
import { readLegsWon, SCORE_COLUMNS } from './scores.ts';

const OF_THE_LEG = ['date', 'time', 'match', 'start', 'in', 'out', 'limit', 'dud'] as const;
const OF_THE_PLAYER: Column[] = [
  'darts',
  'checkout',
  'high',
  'loser_left',
  'first',
  'visit',
  'team',
  'division',
];
const WHO_WON: Column[] = [
  'player',
  'opponent',
  'player_1',
  'player_2',
  'outcome',
  'leg',
  'set',
  ...SCORE_COLUMNS,
];

interface Told extends Entry {
  /** `undefined` in a draw, or where only a score tells. */
  won?: boolean;
}

/** The one or two rows of a result. */
type Result = [Told, Told?];

export function isPlayerRows(block: Block): boolean {
  const has = (...meanings: Column[]): boolean => hasColumns(block.columns, ...meanings);
  if (has('player', 'opponent')) return has('outcome') || hasScore(block);
  return has('outcome') && (has('player_1', 'player_2') || (has('player') && (has('leg') || has('visit'))));
}

function toldBy(entry: Entry, isScored: boolean, isNumbered: boolean): Told {
  const { player_1, player_2, outcome = '', ...rest } = entry.fields;
  refuseFormulaErrors(entry.fields);
  const won = /^[01]$/.test(outcome) ? outcome === '1' : outcomeIn(outcome);
  if (won === undefined && !(isScored && /^(d|draw|drawn|tie|)$/i.test(outcome)))
    throw importRefusal('notWonOrLost', { text: outcome });
  if (isScored) readLegsWon(entry.fields);
  readMaximums(entry.fields['180s']);
  // Without its number, a row could be counted beside its own mirror.
  const leg = /\d+/.exec(plainDigits(rest.leg ?? ''))?.[0];
  if (isNumbered && !leg) throw importRefusal('unnumberedLeg');
  return { ...entry, fields: { player: player_1, opponent: player_2, ...rest, leg }, won };
}

/** What a row has in common with the other player's: `isMirrored` gives it as that row would. */
function markOf({ fields, won }: Told, isMirrored: boolean): string {
  const { date, match, set, leg, player = '', opponent } = fields;
  const names = opponent ? [player, opponent].map(nameKey) : [];
  const score = readLegsWon(fields) ?? [];
  if (isMirrored) for (const pair of [names, score]) pair.reverse();
  return JSON.stringify([date, match, set, leg, names, score, won === undefined || won !== isMirrored]);
}

/** Two rows are one result if they are numbered as one leg, or if most of the table is in such pairs. */
function pairOff(rows: Told[]): Result[] {
  const results: Result[] = [];
  const waiting = new Map<string, Result[]>();
  for (const row of rows) {
    const opened = waiting.get(markOf(row, true))?.shift();
    if (opened) {
      opened[1] = row;
      continue;
    }
    const result: Result = [row];
    results.push(result);
    const mark = markOf(row, false);
    if (!waiting.get(mark)?.push(result)) waiting.set(mark, [result]);
  }
  const pairs = rows.length - results.length;
  const isInPairs =
    rows.every(({ fields }) => fields.leg || !fields.opponent) || 2 * pairs >= 0.8 * rows.length;
  return isInPairs ? results : rows.map((row) => [row]);
}

/** An empty cell before the last visit scored nothing. */
function visitsOf(visit = ''): string {
  const cells = visit.split('\n');
  const thrown = cells.slice(0, cells.findLastIndex((text) => !isBlank(text)) + 1);
  return thrown.map((text) => (isBlank(text) ? '0' : plainDigits(text))).join(' ');
}

function ownCells(fields: Fields, role: Role): Cells {
  const { darts, checkout, high, loser_left, first = '', team, division } = fields;
  const threwFirst = first === '1' || (first === '0' ? false : outcomeIn(first));
  const other = role === 'winner' ? 'loser' : 'winner';
  return {
    [`${role}_visits`]: visitsOf(fields.visit),
    [`${role}_high`]: high,
    [`${role}_team`]: team,
    [`${role}_division`]: division,
    ...(role === 'winner' ? { darts, checkout } : { loser_darts: darts }),
    ...(loser_left && loser_left !== '0' && { loser_left }),
    ...(first && { first: threwFirst === undefined ? first : threwFirst ? role : other }),
  };
}

function legOf([row, other]: Result): LegRow {
  const { sheet, line, fields } = row;
  const [own, opposite]: Role[] = row.won ? ['winner', 'loser'] : ['loser', 'winner'];
  const cells: Cells = {
    ...Object.fromEntries(OF_THE_LEG.map((column) => [column, fields[column]])),
    [own]: fields.player,
    [opposite]: fields.opponent ?? other?.fields.player,
    ...(other && ownCells(other.fields, opposite)),
    ...ownCells(fields, own),
  };
  const maximums = readMaximums(fields['180s'], other?.fields['180s']);
  return { sheet, line, cells, maximums: row.won ? maximums : maximums.reverse() };
}

/** Numbered legs make a match. Two players can meet twice in a day, and their legs are then numbered from 1 again. */
function tellMatchesApart(results: Result[]): void {
  const latest = new Map<string, { leg: number; match: number }>();
  for (const [{ fields }, other] of results) {
    if (!fields.leg || fields.match || fields.set) continue;
    const names = [fields.player, fields.opponent ?? other?.fields.player].map((name = '') => nameKey(name));
    const key = [fields.date, ...names.sort()].join('\n');
    const { leg = Infinity, match = 0 } = latest.get(key) ?? {};
    latest.set(key, { leg: Number(fields.leg), match: Number(fields.leg) <= leg ? match + 1 : match });
    fields.match = `meeting ${latest.get(key)!.match}`;
  }
}

export function readPlayerRows(block: Block, names: Names): Partial<Reading> {
  const isScored = hasScore(block);
  const used: Column[] = [...WHO_WON, ...OF_THE_LEG, '180s', ...(isScored ? [] : OF_THE_PLAYER)];
  const { entries, problems, notes } = entriesOf(block, used);
  const isNumbered = entries.some(({ fields }) => /\d/.test(fields.leg ?? ''));
  const results = pairOff(readEach(entries, problems, (entry) => toldBy(entry, isScored, isNumbered)));
  const pairs = results.filter(([, other]) => other).length;
  if (pairs) notes.push({ code: 'rowsPaired', values: { count: 2 * pairs } });
  if (!isScored) {
    tellMatchesApart(results);
    return { legs: results.map(legOf), problems, notes };
  }
  const rows = results.map(([row, other]) => ({
    ...row,
    fields: { ...row.fields, '180s_2': other?.fields['180s'] },
  }));
  const matches = readEach(rows, problems, (row) => {
    const sides = [row.fields.player, row.fields.opponent].map((text) => namesInCell(text, names));
    const match = matchOf(row, sides, row.won === undefined ? undefined : Number(!row.won));
    if (!match) notes.push(noteAt('rowWithoutScore', row));
    return match ?? [];
  });
  return { matches, problems, notes };
}
