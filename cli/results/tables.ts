// A results file as rows of text.
import { CsvError, parse } from 'csv-parse/sync';
import { isDartConnectHeader } from '../../core/season/import/dartconnect.ts';
import type { Row, Table } from '../../core/season/import/table.ts';
import { unshield } from '../../core/season/results/csv.ts';
import { isResultsHeader } from '../../core/season/results/headers.ts';
import { DataError } from '../errors.ts';

const SEPARATORS = [',', ';', '\t', '|', ':', '~', '^', ' '];
const LINES_SEARCHED = 200;

/** Takes off what spreadsheets and web pages put round a value: `="040"`, invisible marks, our own shield. */
const tidy = (text: string): string =>
  unshield(
    text
      .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
      .trim()
      .replace(/^="(.*)"$/, '$1'),
  );

const split = (text: string, delimiter: string): string[][] =>
  parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter.trim() !== '',
  });

function isHeader(line: string, separator: string): boolean {
  try {
    const cells = split(line, separator)[0].map(tidy);
    return isResultsHeader(cells) || isDartConnectHeader(cells);
  } catch {
    return false;
  }
}

/** The separator is whichever makes a header of some line. Counting marks would be misled by titles and names. */
function findSeparator(text: string): string {
  const lines = text.split('\n', LINES_SEARCHED);
  const declared = /^"?sep=(.)/i.exec(lines[0])?.[1];
  if (declared) return declared;
  for (const separator of SEPARATORS)
    if (lines.some((line) => line.includes(separator) && isHeader(line, separator))) return separator;
  return SEPARATORS.slice(0, 3).find((separator) => text.includes(separator)) ?? ',';
}

export function tableFromText(written: string, file: string): Table {
  // Old Windows programs end a file with Ctrl+Z.
  const text = written.replace(/\r+\n?/g, '\n').replace(/\p{Cc}+$/u, '');
  const separator = findSeparator(text);
  try {
    let next = 1;
    const rows = split(text, separator).map((cells): Row => {
      const line = next;
      next += cells.join('').split('\n').length;
      return { line, cells: cells.map(tidy) };
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = Number(error.records) + 1;
    throw new DataError(
      `${file}, line ${line}: a quotation mark opens and never closes. Close it or delete it.`,
    );
  }
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return tidy(String(cell ?? ''));
  if (Number.isNaN(cell.getTime())) return '#VALUE!';
  // The cell has no zone and is given as UTC. It is a fraction of a day, so 19:03 can come as 19:02:59.999.
  const stamp = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString();
  const isTimeOnly = cell.getUTCFullYear() <= 1904;
  return isTimeOnly ? stamp.slice(11, 16) : stamp.slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

export async function tablesFromWorkbook(bytes: Buffer, file: string): Promise<Table[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(bytes).catch(() => {
    throw new DataError(
      `${file} is not an xlsx workbook that can be read. Open it, and save it as xlsx or CSV.`,
    );
  });
  return sheets.map(({ sheet, data }) => ({
    sheet,
    rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
  }));
}
