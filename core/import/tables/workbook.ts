// The sheets of an xlsx workbook, as rows of text.
import readWorkbook from 'read-excel-file/universal';
import { Refusal } from '../../refusal.ts';
import { nearest, plainForm } from '../../season/likeness/suggest.ts';
import { importRefusal } from '../refusal.ts';
import type { Table } from './table.ts';
import { tidyRow } from './tidy-row.ts';
import { daysMissed, sheetsOf, survey, unpack, type ErrorCell, type Sheet } from './workbook-survey.ts';

function textOf(cell: unknown, daysToAdd: number): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  if (Number.isNaN(cell.getTime())) return '#VALUE!';
  // The cell has no zone and is given as UTC. It is a fraction of a day, so 19:03 can come as 19:02:59.999.
  const stamp = new Date(Math.round(cell.getTime() / 1000 + daysToAdd * 86_400) * 1000).toISOString();
  const isTimeOnly = cell.getUTCFullYear() <= 1904;
  return isTimeOnly ? stamp.slice(11, 16) : stamp.slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

function pickSheet(sheets: Sheet[], sheet: string): Sheet {
  const found =
    sheets.find(({ name }) => name === sheet) ??
    sheets.find(({ name }) => plainForm(name) === plainForm(sheet));
  if (found) return found;
  const names = sheets.map(({ name }) => name);
  throw importRefusal('noSuchSheet', { sheet, meant: nearest(sheet, names) ?? '', sheets: names.join(', ') });
}

function tableOf(sheet: string, data: unknown[][], errors: ErrorCell[], daysToAdd: number): Table {
  for (const { row, column, text } of errors) (data[row - 1] ??= [])[column - 1] = text;
  const rows = data.flatMap((cells, index) => {
    const isEmpty = cells.every((cell) => cell === null);
    return (
      (isEmpty
        ? undefined
        : tidyRow(
            Array.from(cells, (cell) => textOf(cell, daysToAdd)),
            { sheet, line: index + 1 },
          )) ?? []
    );
  });
  return { sheet, rows };
}

/** Every sheet, or just the one named. */
export async function tablesFromWorkbook(bytes: Uint8Array, onlySheet?: string): Promise<Table[]> {
  try {
    const parts = unpack(bytes);
    const all = sheetsOf(parts);
    const sheets = onlySheet === undefined ? all : [pickSheet(all, onlySheet)];
    const errors = survey(sheets);
    const options = { sheets: sheets.map(({ name }) => name), trim: true };
    const read = await readWorkbook(new Uint8Array(bytes).buffer, options);
    return read.map(({ sheet, data }, index) => tableOf(sheet, data, errors[index], daysMissed(parts)));
  } catch (error) {
    throw error instanceof Refusal ? error : importRefusal('damagedWorkbook');
  }
}
