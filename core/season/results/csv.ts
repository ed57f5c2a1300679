/** What a spreadsheet would run as a formula, also behind apostrophes, so that shielding can be undone. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Takes off the apostrophe that `toCsv` puts before text that looks like a formula. */
export const unshield = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

function csvCell(text: string): string {
  const shielded = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(shielded) ? `"${shielded.replaceAll('"', '""')}"` : shielded;
}

/** CSV that Excel opens as it is meant: a BOM to tell UTF-8, CRLF, and no cell that is a formula. */
export const toCsv = (rows: readonly (readonly string[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
