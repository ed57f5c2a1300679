// Fits a table to a width, and turns its head and rows into pieces that can be drawn on any page.
import { sum } from '../../sum.ts';
import { isWords, type Column, type Table } from '../content/publication.ts';
import { DOWN, UP } from '../content/wording.ts';
import { GREY, greyColour } from './colour.ts';
import { NOTE, type Lane, type Pages, type Piece } from './pages.ts';
import type { Style } from './typesetter.ts';

export const SIZE = 9;
const HEAD_SCALE = 0.85;
/** In ems: on each side of a cell, and the most that spare room adds to a column of figures. */
const PADDING = 0.3;
const MOST_SPARE = 4;
/** Figures are set smaller before words get less than this share of the width. */
const WORDS_SHARE = 0.2;
/** In ems. One very long name wraps, so that it does not crowd the figures of every row. */
const WIDEST_NAME = 15;
/** Keeps any row shorter than a page. */
const MOST_LINES = 24;
/** In ems: the box of one result in a column of form, and the least for a score. */
const FORM_BOX = 1.15;
const SCORE_WIDTH = 3;

interface Placed extends Lane {
  column: Column;
  style: Style;
  /** Where the text is aligned to. */
  anchor: number;
}

export interface TableLayout {
  head: Piece;
  rows: Piece[];
  footnotes: Piece[];
  /** Whether any name takes more than one line. */
  wrapsNames: boolean;
}

function styleOf(column: Column, size: number): Style {
  const centred = column.holds === 'tally' || column.holds === 'movement' || column.holds === 'score';
  return {
    size,
    bold: column.tone === 'strong',
    grey: column.tone === 'quiet' ? GREY.quiet : 0,
    align:
      (isWords(column) && column.holds !== 'home') || column.holds === 'label'
        ? 'left'
        : centred
          ? 'centre'
          : 'right',
  };
}

const headStyle = (style: Style): Style => ({ ...style, size: style.size * HEAD_SCALE, bold: true, grey: 0 });

/** The arrow of a movement is drawn, not set: a letter of about its width holds its place. */
const measurable = (text: string, { holds }: Column): string =>
  holds === 'movement' ? text.replace(UP, 'W').replace(DOWN, 'W') : text;

/** What each column would like, in ems. */
function naturalWidths({ type }: Pages, { columns, rows, headless }: Table): number[] {
  const widths = columns.map((column, index) => {
    const style = styleOf(column, 1);
    const widest = (most: number, row: string[]): number =>
      Math.max(
        most,
        column.holds === 'form'
          ? row[index].length * FORM_BOX
          : type.width(measurable(row[index], column), style),
      );
    const width =
      rows.reduce(widest, headless ? 0 : type.width(column.heading, headStyle(style))) + 2 * PADDING + 0.01;
    if (column.holds === 'label') return width + 1;
    if (column.holds === 'score') return Math.max(width, SCORE_WIDTH);
    return column.holds === 'name' || column.holds === 'home' ? Math.min(width, WIDEST_NAME) : width;
  });
  // The score stands midway between the two names.
  const home = columns.findIndex(({ holds }) => holds === 'home');
  if (home >= 0) widths[home] = widths[home + 2] = Math.max(widths[home], widths[home + 2]);
  const tallies = Math.max(...widths.filter((_, index) => columns[index].holds === 'tally'));
  return widths.map((width, index) => (columns[index].holds === 'tally' ? tallies : width));
}

/** The width to cut the widest of these to, so that together they fit. */
function ceilingFor(widths: number[], room: number): number {
  const rising = widths.toSorted((a, b) => a - b);
  for (const [index, width] of rising.entries()) {
    const share = (room - sum(rising.slice(0, index))) / (rising.length - index);
    if (width > share) return share;
  }
  return Infinity;
}

function placeColumns(pages: Pages, table: Table, width: number, largest: number): Placed[] {
  const natural = naturalWidths(pages, table);
  const words = natural.filter((_, index) => isWords(table.columns[index]));
  const figures = sum(natural) - sum(words);
  // The numbers before the first name stay close to it.
  const firstWords = table.columns.findIndex(isWords);
  const spreads = (column: Column, index: number): boolean =>
    index > firstWords && !isWords(column) && column.holds !== 'score';
  const spreading = table.columns.filter(spreads).length;
  const fitting = Math.max(width / sum(natural), (width * (1 - WORDS_SHARE)) / figures);
  const size = Math.min(largest, Math.floor(fitting * 10) / 10);

  const ceiling = ceilingFor(words, width / size - figures);
  const spare = Math.max(0, width / size - sum(natural));
  const forFigure = Math.min(MOST_SPARE, spare / (spreading + words.length));
  const forWords = (spare - forFigure * spreading) / words.length;
  let x = 0;
  return table.columns.map((column, index) => {
    const extra = spreads(column, index) ? forFigure : 0;
    const ems = isWords(column) ? Math.min(natural[index], ceiling) + forWords : natural[index] + extra;
    const [left, own, style] = [x, ems * size, styleOf(column, size)];
    x += own;
    // A figure's spare room goes on its left, except where words follow and would touch it.
    const next = table.columns[index + 1];
    const inset = (PADDING + (next && isWords(next) ? extra / 2 : 0)) * size;
    const anchors = { left: left + PADDING * size, centre: left + own / 2, right: x - inset };
    return { column, style, x: left, width: own, anchor: anchors[style.align!] };
  });
}

function drawMovement({ doc, type }: Pages, text: string, x: number, baseline: number, style: Style): void {
  const [rising, falling] = [text.startsWith(UP), text.startsWith(DOWN)];
  if (!rising && !falling)
    return type.draw(text, x, baseline, { ...style, size: style.size - 1, grey: GREY.quiet });
  const [left, high, low] = [x - 7, baseline - 5.4, baseline - 0.6];
  const [base, tip] = rising ? [low, high] : [high, low];
  doc.polygon([left, base], [left + 5.6, base], [left + 2.8, tip]).fill(greyColour(rising ? 0 : 0.5));
  type.draw(text.slice(1), x, baseline, { ...style, size: style.size - 1, align: 'left' });
}

/** A box for each result: black for a win, grey for a draw, white for a loss. */
function drawForm(pages: Pages, letters: string, right: number, baseline: number, size: number): void {
  [...letters].forEach((letter, index) => {
    const outcome = pages.t('outcomes').indexOf(letter);
    const box = {
      x: right - (letters.length - index) * FORM_BOX * size,
      y: baseline - 0.86 * size,
      width: size,
      height: size,
    };
    pages.shade(box, [0, 0.75, 1][outcome]);
    pages.frame(box, 0.3);
    pages.type.draw(letter, box.x + size / 2, baseline - 0.11 * size, {
      size: 0.7 * size,
      bold: true,
      grey: outcome ? 0 : 1,
      align: 'centre',
    });
  });
}

function footnotesOf(pages: Pages, { footnotes = [] }: Table, width: number): Piece[] {
  return footnotes.map((footnote, index) => {
    const text = pages.paragraph(footnote, width, NOTE, 9, MOST_LINES);
    const above = index ? 0 : 3;
    return { height: above + text.height, draw: (x, y) => text.draw(x, y + above) };
  });
}

export function layOutTable(pages: Pages, table: Table, width: number, largest = SIZE): TableLayout {
  const { type } = pages;
  const columns = placeColumns(pages, table, width, largest);
  const { size } = columns[0].style;
  const [leading, firstBaseline] = [size * 1.17, size + 0.7 + Math.max(0, largest - SIZE) * 0.3];

  const footnotes = footnotesOf(pages, table, width);
  const bareHead: Piece = { height: 2, draw: (x, y) => pages.rule({ x, width }, y + 1, 1) };
  const head: Piece = {
    height: 15,
    draw(x, y) {
      pages.rule({ x, width }, y + 1, 1);
      for (const { column, anchor, style } of columns)
        type.draw(column.heading, x + anchor, y + 11, headStyle(style));
      pages.rule({ x, width }, y + 14.7, 0.5);
    },
  };

  let wrapsNames = false;
  const rows = table.rows.map((row, number): Piece => {
    const cells = columns.map(({ column, width, style }, index) =>
      isWords(column) ? type.wrap(row[index], width - 2 * PADDING * size, style, MOST_LINES) : [row[index]],
    );
    wrapsNames ||= cells.some((lines, index) => lines.length > 1 && columns[index].column.holds !== 'text');
    const height = Math.max(...cells.map((lines) => lines.length)) * leading + 2.6 * (largest / SIZE) ** 2;
    const draw = (x: number, y: number): void => {
      if (number % 2) pages.shade({ x, y, width, height });
      if (table.dividers?.includes(number) && number) pages.dashes({ x, width }, y);
      columns.forEach(({ column, anchor, style, x: left }, index) => {
        if (column.holds === 'tally') pages.line(x + left, y, x + left, y + height, 0.25, GREY.line);
        if (column.holds === 'movement')
          drawMovement(pages, row[index], x + anchor, y + firstBaseline, style);
        else if (column.holds === 'form') drawForm(pages, row[index], x + anchor, y + firstBaseline, size);
        else
          cells[index].forEach((line, i) =>
            type.draw(line, x + anchor, y + firstBaseline + i * leading, style),
          );
      });
    };
    return { height, draw };
  });
  if (rows.length) return { head: table.headless ? bareHead : head, rows, footnotes, wrapsNames };

  const notice = pages.paragraph(table.empty, width, { size: SIZE, grey: GREY.quiet }, leading);
  return {
    head: bareHead,
    footnotes,
    wrapsNames,
    rows: [{ height: notice.height + 6, draw: (x, y) => notice.draw(x, y + 4) }],
  };
}
