export interface Row {
  /** From 1, as an editor or a spreadsheet numbers it. */
  line: number;
  cells: string[];
}

/** A text file, or one sheet of a workbook. Empty rows are left out. */
export interface Table {
  sheet?: string;
  rows: Row[];
}

/** The tables of one file, or of pasted text. */
export interface Source {
  tables: Table[];
  /** What a text file was read as, and whether the user said so. */
  encoding?: string;
  isEncodingNamed?: boolean;
}

export interface Place {
  sheet?: string;
  line: number;
}

export const placeName = ({ sheet, line }: Place): string =>
  sheet === undefined ? `Line ${line}` : `Sheet "${sheet}", line ${line}`;
