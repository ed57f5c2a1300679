// The rows under a header as people really lay them out, with headings, totals and columns of their own.
import { nearest } from '../../season/likeness/suggest.ts';
import type { Block } from '../columns/blocks.ts';
import { kindOfCell, VERSUS } from '../columns/cell-kinds.ts';
import { scoreLikeColumns, type FittedColumn } from '../columns/fit.ts';
import type { Column, Fields } from '../columns/names.ts';
import { noteAt, type Note } from '../notes.ts';
import { importRefusal } from '../refusal.ts';
import { readDate } from '../results/dates.ts';
import { COLUMN_NAMES } from '../results/headers.ts';
import { isFormulaError } from '../results/values.ts';
import type { Place } from '../tables/table.ts';
import type { Reading } from './reading.ts';

export interface Entry extends Place {
  fields: Fields;
  /** The date of the nearest row or heading above that has one. */
  lastDate?: string;
}

export type Entries = Pick<Reading, 'problems' | 'notes'> & { entries: Entry[] };

/** What tells a shape what the names in a table are. */
export interface Names {
  isPlayer: (name: string) => boolean;
  isTeam: (name: string) => boolean;
}

const REMARK =
  /^(#|\/\/|(sub|grand )?totals?\b|(sum|average|mean|count)$|(week|round) \d+\b|(notes?|source):)/i;

/** What a look-up gives when it finds nothing. A row can do without any cell but those that say who, when and who won. */
const NOT_AVAILABLE = '#N/A';
const WHO = /^(winner|loser|opponent|pairing|first_name|surname|venue|players|(player|team)(_\d)?)$/;
const ESSENTIAL = /^(\w+_partner|date|time|id|outcome|score(_\d)?|visit)$/;

/** Those that a table may have several of. */
const REPEATED = /^(visit|players|label|ignore)$/;

/** The positions of the columns, with `Visit 2` before `Visit 10` wherever they stand. */
function readingOrder(columns: FittedColumn[]): number[] {
  const numberOf = (index: number): number =>
    columns[index].meaning === 'visit' ? Number(/\d+/.exec(columns[index].header)?.[0] ?? 0) : 0;
  return [...columns.keys()].sort((a, b) => numberOf(a) - numberOf(b));
}

function fieldsOf(texts: string[], columns: (Column | undefined)[], order: number[]): Fields {
  const fields: Fields = {};
  order.forEach((index) => {
    const [column, text = ''] = [columns[index], texts[index]];
    if (!column || !(text || column === 'visit')) return;
    fields[column] = column in fields ? `${fields[column]}\n${text}` : text;
  });
  if (!fields.visit?.trim()) delete fields.visit;
  const [first, second] = fields.pairing?.split(VERSUS) ?? [];
  return second ? { ...fields, pairing: undefined, player_1: first, player_2: second } : fields;
}

/** Takes out the cells that hold `#N/A` and can be done without, and gives their columns. */
function dropUnavailable(fields: Fields): Column[] {
  const columns = (Object.keys(fields) as Column[]).filter(
    (column) => fields[column] === NOT_AVAILABLE && !WHO.test(column) && !ESSENTIAL.test(column),
  );
  for (const column of columns) delete fields[column];
  return columns;
}

/** The date in a heading such as `Week 2: 8 September 2026`. */
function dateInHeading(texts: string[]): string | undefined {
  const text = texts
    .filter(Boolean)
    .join(' ')
    .replace(/^\p{L}+ \d\d?(?:\s*[-–:,]\s+|\s+(?=\d|\p{L}+day))/u, '');
  if (kindOfCell(text) === 'date') return text;
  try {
    readDate(text, 'dmy');
    return text;
  } catch {
    return undefined;
  }
}

/** A heading between weeks, a total or a footnote. A row with a figure or a name but no opponent is a fault. */
function isRemark(texts: string[], fields: Fields): boolean {
  const names = Object.entries(fields).filter(([column, text]) => text && WHO.test(column));
  const filled = texts.filter(Boolean);
  if (!names.length && Object.keys(fields).length <= 1) return true;
  if (names.length > 1 || isFormulaError(filled[0])) return false;
  return REMARK.test(filled[0]) || (filled.length === 1 && !!dateInHeading(filled));
}

const columnLabel = (columns: FittedColumn[], column: FittedColumn): string =>
  column.header || String(columns.indexOf(column) + 1);

function unreadColumnNote({ header, meaning }: FittedColumn, index: number): Note {
  if (!header) return { code: 'columnUnheaded', values: { number: index + 1 } };
  if (meaning === '180s') return { code: 'maximumsUnread', values: { header } };
  if (meaning === '140s' || meaning === '100s') return { code: 'tonsUnread', values: { header } };
  const meant = !meaning && nearest(header, COLUMN_NAMES);
  return meant
    ? { code: 'columnMisnamed', values: { header, meant } }
    : { code: 'columnUnread', values: { header } };
}

/** `used` are the meanings that the shape reads, and `repeated` any more of them that it takes several of. */
export function entriesOf(block: Block, used: readonly Column[], repeated: Column[] = []): Entries {
  const { sheet, columns } = block;
  const { entries, problems, notes }: Entries = { entries: [], problems: [], notes: [] };
  const fault = (line: number, ...cause: Parameters<typeof importRefusal>): unknown =>
    problems.push({ sheet, line, refusal: importRefusal(...cause) });
  const meanings = columns.map(({ meaning }) => (used.includes(meaning!) ? meaning : undefined));
  meanings.forEach((column, index) => {
    const twin = meanings.indexOf(column);
    if (column && twin < index && !REPEATED.test(column) && !repeated.includes(column))
      fault(block.line, 'twinColumns', {
        first: columns[twin].header,
        second: columns[index].header,
        column,
      });
  });
  const doubtful = used.includes('score') ? scoreLikeColumns(columns) : [];
  for (const column of doubtful) fault(block.line, 'unreadScore', { header: columnLabel(columns, column) });
  if (problems.length) return { entries, problems, notes };

  const order = readingOrder(columns);
  const filledColumns = new Set<number>();
  let lastDate = block.title && dateInHeading([block.title]);
  for (const { line, cells: texts } of block.rows) {
    const fields = fieldsOf(texts, meanings, order);
    const unavailable = dropUnavailable(fields);
    if (isRemark(texts, fields)) {
      lastDate = dateInHeading(texts) ?? lastDate;
      notes.push(noteAt('rowWithoutResult', { sheet, line }));
    } else if (texts.slice(columns.length).some(Boolean)) {
      fault(line, 'extraCells');
    } else {
      lastDate = fields.date ?? lastDate;
      entries.push({ sheet, line, fields, lastDate });
      if (unavailable.length)
        notes.push(noteAt('cellsUnavailable', { sheet, line }, { columns: unavailable.join(', ') }));
      texts.forEach((text, index) => text && filledColumns.add(index));
    }
  }
  const columnNotes = columns.flatMap((column, index): Note | [] => {
    if (column.isInferred)
      return {
        code: 'columnInferred',
        values: { header: columnLabel(columns, column), meaning: column.meaning! },
      };
    const isUnread = !meanings[index] && column.meaning !== 'ignore' && column.kind !== 'empty';
    return isUnread && filledColumns.has(index) ? unreadColumnNote(column, index) : [];
  });
  return { entries, problems, notes: [...columnNotes, ...notes] };
}

/** `Ann`, `Ann & Bob` or `Ann/Bob`. */
export const namesInCell = (text = '', { isPlayer }: Names): string[] =>
  (isPlayer(text) ? [text] : text.split(/ *[&/+] *| and /)).filter(Boolean);
