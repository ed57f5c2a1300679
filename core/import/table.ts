// What the readers of spreadsheets and of DartConnect exports take and give.
import type { Cells } from './results/columns.ts';
import type { DateOrder } from './results/dates.ts';

export interface Row {
  /** From 1, as an editor or a spreadsheet numbers it. */
  line: number;
  cells: string[];
}

/** A text file, or one sheet of a workbook. */
export interface Table {
  sheet?: string;
  rows: Row[];
}

export interface Place {
  sheet?: string;
  line: number;
}

export interface LegRow extends Place {
  cells: Cells;
  /** What the source itself calls this leg, whatever its figures. */
  identity?: string;
}

export interface Problem extends Place {
  message: string;
}

export interface Reading {
  legs: LegRow[];
  problems: Problem[];
  /** What was passed over, and why. */
  notes: string[];
  /** The order that the source is known to write dates in. */
  dateOrder?: DateOrder;
}

export const placeName = ({ sheet, line }: Place): string =>
  sheet === undefined ? `Line ${line}` : `Sheet "${sheet}", line ${line}`;
