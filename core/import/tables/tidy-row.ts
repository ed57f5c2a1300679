import { importRefusal } from '../refusal.ts';
import { tidyCell } from './csv.ts';
import type { Place, Row } from './table.ts';

/** As in Excel. */
const LONGEST_CELL = 32_767;

/** The row with its cells tidied, or none if it is empty. */
export function tidyRow(texts: string[], { sheet = '', line }: Place): Row | undefined {
  const text = texts.find(({ length }) => length > LONGEST_CELL);
  if (text) {
    const values = { sheet, line, text: text.slice(0, 100), length: text.length, most: LONGEST_CELL };
    throw importRefusal('cellTooLong', values);
  }
  const cells = texts.map((cell) => cell && tidyCell(cell));
  return cells.some(Boolean) ? { line, cells } : undefined;
}
