// A look through a workbook before read-excel-file has it. That library fills in every empty cell up to the
// farthest value, slows with the square of the rows, and takes a cell such as `#REF!` for an empty one.
import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { importRefusal } from '../refusal.ts';

const LARGEST_UNPACKED_MB = 250;
const MOST_ROWS = 200_000;
/** Of the rectangles from each sheet's A1 to its last value. */
const MOST_CELLS = 5_000_000;
/** Further right than this, a value is more likely the stray than the one that went past the limit. */
const USUAL_COLUMNS = 100;
const DAYS_FROM_1900_TO_1904 = 1462;

export type Parts = Record<string, Uint8Array>;

export interface Sheet {
  name: string;
  xml: Uint8Array;
}

/** A formula's error. Rows and columns count from 1. */
export interface ErrorCell {
  row: number;
  column: number;
  text: string;
}

type OnTag = (tag: string, attribute: (name: string) => string) => void;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

function walk(xml: Uint8Array, onTag: OnTag, onText?: (text: string) => void): void {
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) =>
    onTag(withoutPrefix(tag), (name) =>
      decode(Object.entries(attributes()).find(([key]) => withoutPrefix(key) === name)?.[1] ?? ''),
    ),
  );
  if (onText) parser.on('text', onText);
  parser.parse(strFromU8(xml));
}

export function unpack(bytes: Uint8Array): Parts {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      size += originalSize;
      if (size > LARGEST_UNPACKED_MB * 1e6)
        throw importRefusal('workbookTooLarge', { most: LARGEST_UNPACKED_MB });
      return true;
    },
  });
}

/** The sheets of cells, in order. A chart has a tab too, and is not among them. */
export function sheetsOf(parts: Parts): Sheet[] {
  const paths = new Map<string, string>();
  walk(parts['xl/_rels/workbook.xml.rels'], (tag, attribute) => {
    if (tag !== 'Relationship' || !attribute('Type').endsWith('/worksheet')) return;
    const target = attribute('Target');
    paths.set(attribute('Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
  });
  const sheets: Sheet[] = [];
  walk(parts['xl/workbook.xml'], (tag, attribute) => {
    const path = tag === 'sheet' && paths.get(attribute('id'));
    if (path) sheets.push({ name: attribute('name'), xml: parts[path] });
  });
  return sheets;
}

/** The days by which the library reads dates too early: it knows `date1904="1"`, and LibreOffice writes `"true"`. */
export function daysMissed(parts: Parts): number {
  let days = 0;
  walk(parts['xl/workbook.xml'], (tag, attribute) => {
    if (tag === 'workbookPr' && attribute('date1904') === 'true') days = DAYS_FROM_1900_TO_1904;
  });
  return days;
}

function positionOf(address: string): { row: number; column: number } {
  const [, letters = '', digits = ''] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits), column };
}

/** Gives each sheet's errors, and refuses sheets that are too large to read. */
export function survey(sheets: Sheet[]): ErrorCell[][] {
  let cellsBefore = 0;
  return sheets.map(({ name: sheet, xml }) => {
    const errors: ErrorCell[] = [];
    let [rows, lastRow, lastColumn] = [0, 0, 0];
    let [cell, rightmost, isError, latestTag] = ['', '', false, ''];
    const onTag: OnTag = (tag, attribute) => {
      latestTag = tag;
      if (tag === 'c') [cell, isError] = [attribute('r'), attribute('t') === 'e'];
      else if (tag === 'row' && ++rows > MOST_ROWS)
        throw importRefusal('tooManyRows', { sheet, cell: `A${attribute('r') || rows}`, most: MOST_ROWS });
    };
    walk(xml, onTag, (text) => {
      if ((latestTag !== 'v' && latestTag !== 't') || !text.trim()) return;
      const { row, column } = positionOf(cell);
      if (isError) errors.push({ row, column, text });
      if (column > lastColumn) [rightmost, lastColumn] = [cell, column];
      lastRow = Math.max(lastRow, row);
      if (cellsBefore + lastRow * lastColumn > MOST_CELLS)
        throw importRefusal('strayCell', {
          sheet,
          cell: lastColumn > USUAL_COLUMNS ? rightmost : cell,
          most: MOST_CELLS,
        });
    });
    cellsBefore += lastRow * lastColumn;
    return errors;
  });
}
