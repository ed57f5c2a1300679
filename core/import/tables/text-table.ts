// CSV, TSV and their like, as rows of text.
// This build of the parser needs nothing of Node's.
import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { importRefusal } from '../refusal.ts';
import { tidyCell } from './csv.ts';
import type { Row, Table } from './table.ts';
import { tidyRow } from './tidy-row.ts';

type HeaderTest = (cells: string[]) => boolean;

const SEPARATORS = [',', ';', '\t', '|', ':', '~', '^', ' '];
const LINES_SEARCHED = 200;
const LONGEST_HEADER = 10_000;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: delimiter.trim() !== '',
});

/** Under a header that we do not know: the mark that most lines have, and of those the likeliest not to be in a name. */
function commonestSeparator(lines: string[]): string {
  const count = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  return ['\t', ';', '|', ','].reduce((best, separator) =>
    count(separator) > count(best) ? separator : best,
  );
}

/** The separator is whichever makes a header of some line. Counting marks would be misled by titles and names. */
function findSeparator(text: string, isHeader: HeaderTest): string {
  const lines = text.split('\n', LINES_SEARCHED).map((line) => line.slice(0, LONGEST_HEADER));
  const declared = /^"?sep=(.)/i.exec(lines[0])?.[1];
  const makesHeader = (separator: string, line: string): boolean => {
    try {
      return line.includes(separator) && isHeader(parse(line, optionsFor(separator))[0].map(tidyCell));
    } catch {
      return false;
    }
  };
  return (
    declared ??
    SEPARATORS.find((separator) => lines.some((line) => makesHeader(separator, line))) ??
    commonestSeparator(lines)
  );
}

/** A spreadsheet saves each formatted row, empty or not, and old Windows programs end a file with Ctrl+Z. */
function withoutEmptyEnd(text: string): string {
  const lines = text.split(/\r+\n?|\n/);
  const last = lines.findLastIndex((line) => /[^,;\s\p{Cc}]/u.test(line));
  return lines
    .slice(0, last + 1)
    .join('\n')
    .replace(/\p{Cc}{1,128}$/u, '');
}

export function tableFromText(written: string, isHeader: HeaderTest): Table {
  const text = withoutEmptyEnd(written);
  const rows: Row[] = [];
  /** The line that the next row starts on, but for empty lines, which the parser counts. */
  let next = 1;
  try {
    parse(text, {
      ...optionsFor(findSeparator(text, isHeader)),
      on_record(cells, { empty_lines }) {
        const row = tidyRow(cells, { line: next + empty_lines });
        if (row) rows.push(row);
        next += cells.join('').split('\n').length;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw importRefusal('openQuote', { line: next + Number(error.empty_lines) });
  }
  return { rows };
}
