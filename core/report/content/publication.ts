// What a report says, as plain data. The PDF, the HTML page and the terminal each only lay it out.
import type { Phrase } from '../phrases/index.ts';
import { DASH } from './wording.ts';
import type { Words } from './words.ts';

export interface Header {
  /** Of its words, dates and figures. */
  locale: string;
  /** The small line above the title: what kind of page this is. */
  overline: string;
  title: string;
  subtitle: string;
}

export interface Publication extends Header {
  blocks: Block[];
  /** On paper its tables are set as large as lets them end on the first page. */
  fillsOnePage?: boolean;
}

/** What a name or a score leads to, on a site that has a page for it. */
export interface Link {
  to: 'team' | 'player' | 'card' | 'cup';
  id: string;
}

/** What has a title of its own. */
export type Section = Table | Charts | Prose | Bracket;

export type Block = Section | SideBySide | Headlines;

export interface Column {
  heading: string;
  /** Figures by default, set to the right. `name` and `text` are set to the left and may wrap, and so may `home`, which is set against the `score` that follows it. `form` has a letter for each result. A `label` is short, and set to the left. */
  holds?: 'name' | 'text' | 'movement' | 'tally' | 'home' | 'score' | 'form' | 'label';
  /** `strong` is what the table is about. A narrow screen may leave out what is `quiet`. */
  tone?: 'strong' | 'quiet';
}

export interface Table {
  kind: 'table';
  title: string;
  note?: string;
  columns: Column[];
  rows: string[][];
  /** For each cell. */
  links?: (Link | undefined)[][];
  /** A dashed line is drawn under the first so many rows. */
  dividers?: number[];
  footnotes?: string[];
  /** Its columns need no headings to be understood. */
  headless?: boolean;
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
  /** Over them all. */
  title?: string;
  /** The most in one row on paper: all, if left out. */
  across?: number;
}

export interface BracketSide {
  /** Empty until it is known. */
  name: string;
  score: string;
  tone?: Column['tone'];
  link?: Link;
}

export interface BracketRound {
  title: string;
  /** Its day and the length of its ties. */
  detail: string;
  ties: BracketSide[][];
  /** Whether ties 2n and 2n + 1 of the round before are known to lead to its tie n. */
  isDrawn: boolean;
}

export interface Bracket {
  kind: 'bracket';
  title: string;
  note: string;
  rounds: BracketRound[];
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
export interface ColumnOf<Row> extends Omit<Column, 'heading'> {
  /** A phrase, or a sign such as `#` that needs no translating. */
  heading: Phrase | { sign: string };
  cell: (row: Row, t: Words, index: number) => string | number | null;
  link?: (row: Row) => Link | undefined;
  /** Left out when no row has it. */
  optional?: boolean;
}

export type TableDetails = Pick<Table, 'title'> & Partial<Omit<Table, 'kind' | 'columns' | 'rows' | 'links'>>;

export function table<Row>(
  t: Words,
  details: TableDetails,
  fields: ColumnOf<Row>[],
  rows: readonly Row[],
): Table {
  const shown = fields.filter(
    ({ cell, optional }) => !optional || rows.some((row, i) => cell(row, t, i) !== null),
  );
  const textOf = (value: string | number | null): string =>
    typeof value === 'number' ? t.number(value) : (value ?? DASH);
  return {
    kind: 'table',
    empty: t('noneYet'),
    ...details,
    columns: shown.map(({ heading, holds, tone }) => ({
      heading: typeof heading === 'string' ? t(heading) : heading.sign,
      holds,
      tone,
    })),
    rows: rows.map((row, index) => shown.map(({ cell }) => textOf(cell(row, t, index)))),
    links: rows.map((row) => shown.map(({ link }) => link?.(row))),
  };
}

export const hasRows = ({ rows }: Table): boolean => rows.length > 0;

export const isWords = ({ holds }: Column): boolean =>
  holds === 'name' || holds === 'text' || holds === 'home';
