// The ways in which results are laid out in a table. A new one is a file beside this, and a line in SHAPES.
import { importRefusal } from '../refusal.ts';
import { isResultsHeader } from '../results/headers.ts';
import type { Table } from '../tables/table.ts';
import { isDartConnectHeader, readDartConnect } from './dartconnect.ts';
import { readLegRows } from './leg-rows.ts';
import type { Reading } from './reading.ts';

interface Shape {
  isHeader: (cells: string[]) => boolean;
  /** Gives `undefined` for a table of another shape. */
  read: (table: Table) => Reading | undefined;
}

/** The most particular first. */
const SHAPES: Shape[] = [
  { isHeader: isDartConnectHeader, read: readDartConnect },
  { isHeader: isResultsHeader, read: readLegRows },
];

const MOST_SHOWN = 100;

export const isKnownHeader = (cells: string[]): boolean => SHAPES.some(({ isHeader }) => isHeader(cells));

const readTable = (table: Table): Reading | undefined =>
  SHAPES.reduce<Reading | undefined>((reading, { read }) => reading ?? read(table), undefined);

function refuseUnknownShape(tables: Table[]): never {
  const filled = tables.flatMap(({ rows }) => rows).map(({ cells }) => cells.filter(Boolean));
  const first = filled.find((cells) => cells.length > 1) ?? filled[0];
  if (!first) throw importRefusal('emptyFile');
  throw importRefusal('noHeader', { start: first.join(', ').slice(0, MOST_SHOWN) });
}

/** The results in a file's tables. Those that hold none are passed over, and named. */
export function readTables(tables: Table[]): Reading {
  const readings = tables.map(readTable);
  const found = readings.filter((reading) => reading !== undefined);
  if (!found.length) refuseUnknownShape(tables);
  const sheetNotes = tables.flatMap(({ sheet, rows }, index) => {
    const legs = readings[index]?.legs.length;
    if (tables.length === 1 || !rows.length) return [];
    return `Sheet "${sheet}" ${legs ? `has ${legs} of the rows` : 'has no results, and was passed over'}.`;
  });
  return {
    legs: found.flatMap(({ legs }) => legs),
    problems: found.flatMap(({ problems }) => problems),
    notes: [...sheetNotes, ...new Set(found.flatMap(({ notes }) => notes))],
    dateOrder: found.every(({ dateOrder }) => dateOrder) ? found[0].dateOrder : undefined,
  };
}
