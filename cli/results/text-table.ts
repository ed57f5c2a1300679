// CSV, TSV and their like, as rows of text.
import { CsvError, parse } from 'csv-parse/sync';
import { isDartConnectHeader } from '../../core/import/dartconnect.ts';
import type { Row, Table } from '../../core/import/table.ts';
import { tidyCell } from '../../core/import/results/csv.ts';
import { isResultsHeader } from '../../core/import/results/headers.ts';
import { DataError } from '../errors.ts';

const SEPARATORS = [',', ';', '\t', '|', ':', '~', '^', ' '];
const LINES_SEARCHED = 200;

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
    const cells = split(line, separator)[0].map(tidyCell);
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
      return { line, cells: cells.map(tidyCell) };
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
