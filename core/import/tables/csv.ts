import { cleanName } from '../../season/people.ts';

/** What a spreadsheet would run as a formula, also behind apostrophes, so that shielding can be undone. */
const FORMULA = /^'*[=+\-@]/;

/** Takes off the apostrophe that `toCsv` puts before text that looks like a formula. */
const unshield = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

/** Takes off what spreadsheets and web pages put round a value: `="040"`, invisible marks, our own shield. */
export const tidyCell = (text: string): string =>
  unshield(
    text
      .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
      .trim()
      .replace(/^="(.*)"$/, '$1'),
  );

function csvCell(text: string): string {
  const clean = cleanName(text);
  const shielded = FORMULA.test(clean) ? `'${clean}` : clean;
  return /[",;]/.test(shielded) ? `"${shielded.replaceAll('"', '""')}"` : shielded;
}

/** CSV that Excel opens as it is meant: a BOM to tell UTF-8, CRLF, and no formula or control character in a cell. */
export const toCsv = (rows: readonly (readonly string[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
