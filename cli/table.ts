import stringWidth from 'string-width';
import { print, safe } from './terminal.ts';

export interface Column<Row> {
  heading: string;
  /** What is not known (`null` or `undefined`) is shown as a dash. */
  cell: (row: Row, index: number) => string | number | null | undefined;
  align?: 'right';
  /** Left out where no row has a value for it. */
  optional?: boolean;
}

/** Measuring by graphemes is slow, and plain ASCII needs none of it. */
const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

/** Prints rows under a bold line of headings, aligned whatever the script of the names. */
export function printTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): void {
  const shown = columns.filter(
    ({ optional, cell }) => !optional || rows.some((row, index) => cell(row, index)),
  );
  const padded = shown.map(({ heading, cell, align, optional }) => {
    const unknown = optional ? '' : '-';
    const texts = [heading, ...rows.map((row, index) => String(cell(row, index) ?? unknown))].map(safe);
    const widths = texts.map(widthOf);
    const widest = widths.reduce((a, b) => Math.max(a, b));
    return texts.map((text, line) => {
      const gap = ' '.repeat(widest - widths[line]);
      return align === 'right' ? gap + text : text + gap;
    });
  });
  const lineAt = (line: number): string =>
    padded
      .map((texts) => texts[line])
      .join('  ')
      .trimEnd();
  print(lineAt(0), 'bold');
  if (rows.length) print(rows.map((_, index) => lineAt(index + 1)).join('\n'));
}
