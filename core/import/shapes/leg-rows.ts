// A table of results with one row a leg, as people really lay it out.
import { nearest } from '../../season/likeness/suggest.ts';
import type { Cells, ColumnName } from '../results/columns.ts';
import { COLUMN_NAMES, columnOf, isResultsHeader } from '../results/headers.ts';
import { isFormulaError } from '../results/values.ts';
import { importRefusal } from '../refusal.ts';
import { placeName, type Table } from '../tables/table.ts';
import type { Reading } from './reading.ts';

const REMARK =
  /^(#|\/\/|(sub|grand )?totals?\b|(sum|average|mean|count)$|(week|round) \d+$|(notes?|source):)/i;
const RULED_LINE = /^[-=_:+| ]*$/;

/** What a look-up gives when it finds nothing. A leg can do without any cell but those that say who and when. */
const NOT_AVAILABLE = '#N/A';
const WHO_AND_WHEN = /^(winner|loser|player_\d|\w+_partner|date|time|id)$/;

type Columns = (ColumnName | undefined)[];

function cellsOf(texts: string[], columns: Columns): Cells {
  const cells: Cells = {};
  columns.forEach((column, index) => {
    if (column && texts[index]) cells[column] = texts[index];
  });
  return cells;
}

/** Takes out the cells that hold `#N/A` and can be done without, and gives their columns. */
function dropUnavailable(cells: Cells): ColumnName[] {
  const columns = (Object.keys(cells) as ColumnName[]).filter(
    (column) => cells[column] === NOT_AVAILABLE && !WHO_AND_WHEN.test(column),
  );
  for (const column of columns) delete cells[column];
  return columns;
}

/** A heading between weeks, a total or a footnote. A row with a figure or a name but no opponent is a fault. */
function isRemark(texts: string[], cells: Cells): boolean {
  const { winner, loser, player_1, player_2 } = cells;
  const names = [winner, loser, player_1, player_2].filter(Boolean);
  const filled = texts.filter(Boolean);
  if (!names.length && Object.keys(cells).length <= 1) return true;
  return REMARK.test(filled[0]) && !isFormulaError(filled[0]) && names.length < 2;
}

/** Takes the column's header, or its number if it has none. */
function unreadColumnNote(header: string | number): string {
  if (typeof header === 'number') return `Column ${header} has no header, and was not read.`;
  const meant = nearest(header, COLUMN_NAMES);
  return `The column "${header}" was not read.${meant ? ` If it is ${meant}, call it that.` : ''}`;
}

/** Gives `undefined` for a table with no header of results. Whatever stands above the header is its title. */
export function readLegRows({ sheet, rows }: Table): Reading | undefined {
  const start = rows.findIndex((row) => isResultsHeader(row.cells));
  if (start < 0) return undefined;
  const { legs, problems, notes }: Reading = { legs: [], problems: [], notes: [] };
  const unread = new Set<string | number>();
  let headers: string[] = [];
  let columns: Columns = [];

  for (const { line, cells: texts } of rows.slice(start)) {
    const fault = (...cause: Parameters<typeof importRefusal>): unknown =>
      problems.push({ sheet, line, refusal: importRefusal(...cause) });
    if (texts.every((text) => RULED_LINE.test(text))) continue;
    // Pasting one week under another repeats the header, and not always in the same order.
    if (!texts.some((text) => /^\d/.test(text)) && isResultsHeader(texts)) {
      [headers, columns] = [texts, texts.map(columnOf)];
      columns.forEach((column, index) => {
        const twin = columns.indexOf(column);
        if (column && twin < index)
          fault('twinColumns', { first: texts[twin], second: texts[index], column });
      });
      continue;
    }
    const cells = cellsOf(texts, columns);
    const unavailable = dropUnavailable(cells);
    if (isRemark(texts, cells)) {
      notes.push(`${placeName({ sheet, line })} holds no result, and was passed over.`);
    } else if (texts.slice(columns.length).some(Boolean)) {
      fault('extraCells');
    } else {
      legs.push({ sheet, line, cells });
      if (unavailable.length)
        notes.push(
          `${placeName({ sheet, line })}: ${NOT_AVAILABLE} was read as not known, for ${unavailable.join(', ')}.`,
        );
      texts.forEach((text, index) => text && !columns[index] && unread.add(headers[index] || index + 1));
    }
  }
  return { legs, problems, notes: [...[...unread].map(unreadColumnNote), ...notes] };
}
