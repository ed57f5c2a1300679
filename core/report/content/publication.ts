// What a report says, as plain data. The PDF, the HTML page and the terminal each only lay it out.
import { DASH } from './wording.ts';

export interface Header {
  /** The small line above the title: what kind of page this is. */
  overline: string;
  title: string;
  subtitle: string;
}

export interface Publication extends Header {
  blocks: Block[];
}

/** What has a title of its own. */
export type Section = Table | Charts | Prose;

export type Block = Section | SideBySide | Headlines;

export interface Column {
  heading: string;
  /** Figures by default, set to the right. `name` and `text` are set to the left and may wrap. */
  holds?: 'name' | 'text' | 'movement' | 'tally';
  /** `strong` is what the table is about. A narrow screen may leave out what is `quiet`. */
  tone?: 'strong' | 'quiet';
}

export interface Table {
  kind: 'table';
  title: string;
  note?: string;
  columns: Column[];
  rows: string[][];
  /** Stands in for the rows when there are none. */
  empty: string;
  /** On paper it runs down this many columns, as in a newspaper. */
  lanes?: number;
  /** On paper it is set smaller, and in more lanes, if it can then end on the page where it starts. */
  shrinksToFit?: boolean;
  /** Too wide for a terminal. */
  wide?: boolean;
}

/** Short tables, side by side where there is room. */
export interface SideBySide {
  kind: 'sideBySide';
  tables: Table[];
}

/** One figure, set large. */
export interface Headline {
  label: string;
  value: string;
  detail: string;
}

export interface Headlines {
  kind: 'headlines';
  figures: Headline[];
}

/** From the bottom left corner of a plot, (0, 0), to its top right, (1, 1). */
export type Point = [x: number, y: number];

export interface Chart {
  title: string;
  caption: string;
  line: Point[];
  /** Drawn dashed. */
  trend: Point[];
  /** The labels of evenly spaced levels, from the bottom up. */
  levels: string[];
  ends: [left: string, right: string];
}

export interface Charts {
  kind: 'charts';
  title: string;
  note: string;
  charts: Chart[];
}

export interface Prose {
  kind: 'prose';
  title: string;
  /** One entry for each line that the writer ended; an empty one parts paragraphs. */
  lines: string[];
}

/** One line of a checkout chart. */
export interface Checkout {
  score: number;
  darts: readonly string[];
  /** Whether it starts otherwise than the usual chart. Such a line is marked. */
  differs?: boolean;
}

/** A column and how to fill it. What is `null` is not known, and is shown as a dash. */
export interface ColumnOf<Row> extends Column {
  cell: (row: Row, index: number) => string | number | null;
  /** Left out when no row has it. */
  optional?: boolean;
}

export function table<Row>(
  details: Pick<Table, 'title'> & Partial<Pick<Table, 'note' | 'empty' | 'lanes' | 'shrinksToFit' | 'wide'>>,
  fields: ColumnOf<Row>[],
  rows: readonly Row[],
): Table {
  const shown = fields.filter(
    ({ cell, optional }) => !optional || rows.some((row, i) => cell(row, i) !== null),
  );
  return {
    kind: 'table',
    empty: 'None yet.',
    ...details,
    columns: shown.map(({ heading, holds, tone }) => ({ heading, holds, tone })),
    rows: rows.map((row, index) => shown.map(({ cell }) => String(cell(row, index) ?? DASH))),
  };
}

export const isWords = ({ holds }: Column): boolean => holds === 'name' || holds === 'text';
