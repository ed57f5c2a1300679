// CSV, TSV and their like, as rows of text.
// This build of the parser needs nothing of Node's.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { importRefusal } from '../refusal.ts';
import { tidyCell } from '../results/csv.ts';
import type { Table } from './table.ts';
import { tidyRow } from './tidy-row.ts';

type HeaderTest = (cells: string[]) => boolean;

const SEPARATORS = [',', ';', '\t', '|', ':', '~', '^', ' '];
const LINES_SEARCHED = 200;
const LONGEST_HEADER = 10_000;

const split = (text: string, delimiter: string): string[][] =>
  parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter.trim() !== '',
  });

/** The separator is whichever makes a header of some line. Counting marks would be misled by titles and names. */
function findSeparator(text: string, isHeader: HeaderTest): string {
  const lines = text.split('\n', LINES_SEARCHED).map((line) => line.slice(0, LONGEST_HEADER));
  const declared = /^"?sep=(.)/i.exec(lines[0])?.[1];
  const makesHeader = (separator: string, line: string): boolean => {
    try {
      return line.includes(separator) && isHeader(split(line, separator)[0].map(tidyCell));
    } catch {
      return false;
    }
  };
  return (
    declared ??
    SEPARATORS.find((separator) => lines.some((line) => makesHeader(separator, line))) ??
    SEPARATORS.slice(0, 3).find((separator) => text.includes(separator)) ??
    ','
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
  try {
    let next = 1;
    const rows = split(text, findSeparator(text, isHeader)).flatMap((cells) => {
      const line = next;
      next += cells.join('').split('\n').length;
      return tidyRow(cells, { line }) ?? [];
    });
    return { rows };
  } catch (error) {
    throw error instanceof CsvError ? importRefusal('openQuote', { line: Number(error.records) + 1 }) : error;
  }
}
