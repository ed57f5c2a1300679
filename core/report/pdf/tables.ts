// Runs tables down the pages, repeating each one's title and head where it goes on.
import { sum } from '../../sum.ts';
import type { SideBySide, Table } from '../content/publication.ts';
import { GREY } from './colour.ts';
import { GAP, divide, type Lane, type Pages, type Piece } from './pages.ts';
import { SIZE, layOutTable, type TableLayout } from './table-layout.ts';

/** A table this short is never parted, and a longer one starts only where so many rows fit. */
const SHORT_TABLE = 12;
const FIRST_ROWS = 4;

interface Setting {
  lanes: number;
  size?: number;
  gap?: number;
}

/** Ever tighter, down to the type of a newspaper's results. */
const TIGHTER_SETTINGS: Setting[] = [
  { lanes: 2, size: 8 },
  { lanes: 3, size: 8, gap: 10 },
  { lanes: 3, size: 7, gap: 10 },
  { lanes: 4, size: 7, gap: 8 },
  { lanes: 3, size: 6.5, gap: 10 },
  { lanes: 4, size: 6.5, gap: 8 },
  { lanes: 4, size: 6, gap: 8 },
];

const PAGE_SIZES = [12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];

interface Flow extends TableLayout {
  table: Table;
  area: Lane;
  lanes: Lane[];
}

const heightOf = (pieces: Piece[]): number => pieces.reduce((total, piece) => total + piece.height, 0);

function flowOf(pages: Pages, table: Table, area: Lane, setting: Setting): Flow {
  const lanes = divide(area, table.rows.length > FIRST_ROWS ? setting.lanes : 1, setting.gap);
  return { table, area, lanes, ...layOutTable(pages, table, lanes[0].width, setting.size) };
}

/** A lane may run one row past its even share. */
function endsOnThisPage(pages: Pages, { table, area, lanes, head, rows }: Flow): boolean {
  const tallestRow = rows.reduce((most, row) => Math.max(most, row.height), 0);
  const heading = pages.heading(table.title, area.width, table.note);
  return heading.height + head.height + heightOf(rows) / lanes.length + tallestRow <= pages.room;
}

function bestFlow(pages: Pages, table: Table, area: Lane, size?: number): Flow {
  const usual = flowOf(pages, table, area, { lanes: table.lanes ?? 1, size });
  if (!table.shrinksToFit || endsOnThisPage(pages, usual)) return usual;
  for (const setting of TIGHTER_SETTINGS) {
    const flow = flowOf(pages, table, area, setting);
    if (endsOnThisPage(pages, flow)) return flow;
  }
  return usual;
}

/** Takes from `rows` and draws as many as fit, in even lanes. Gives the y below them. */
function fillPage(pages: Pages, { lanes, head, rows, footnotes }: Flow, top: number): number {
  const ends = lanes.map((lane, index) => {
    if (!rows.length) return top;
    const evenEnd = top + head.height + heightOf(rows) / (lanes.length - index) - 0.01;
    head.draw(lane.x, top);
    let y = top + head.height;
    do {
      const row = rows.shift()!;
      row.draw(lane.x, y);
      y += row.height;
    } while (rows.length && y < evenEnd && y + rows[0].height <= pages.bottom);
    pages.rule(lane, y, 0.4, GREY.line);
    return y;
  });
  let y = Math.max(...ends);
  while (!rows.length && footnotes.length && y + footnotes[0].height <= pages.bottom) {
    footnotes[0].draw(lanes[0].x, y);
    y += footnotes.shift()!.height;
  }
  return y;
}

/** Tables abreast, and the banner above them. */
interface Shelf {
  banner: Piece;
  flows: Flow[];
  areMinor: boolean;
  gap: number;
}

function shelvesOf(
  pages: Pages,
  { tables, title = '', across = tables.length }: SideBySide,
  size?: number,
): Shelf[] {
  const areas = divide(pages, across);
  return Array.from({ length: Math.ceil(tables.length / across) }, (_, shelf) => ({
    banner: pages.banner(shelf ? '' : title),
    flows: tables
      .slice(shelf * across, (shelf + 1) * across)
      .map((table, index) => bestFlow(pages, table, areas[index], size)),
    areMinor: !!title,
    gap: title ? 10 : GAP,
  }));
}

const headingsOf = (pages: Pages, { flows, areMinor }: Shelf): Piece[] =>
  flows.map(({ table, area }) => pages.heading(table.title, area.width, table.note, areMinor));

const tallest = (pieces: Piece[]): number => Math.max(...pieces.map(({ height }) => height));

function drawShelf(pages: Pages, shelf: Shelf): void {
  const opening = ({ head, rows, lanes, footnotes }: Flow): number =>
    head.height +
    heightOf(
      rows.length > SHORT_TABLE
        ? rows.slice(0, FIRST_ROWS)
        : [...rows.slice(0, Math.ceil(rows.length / lanes.length)), ...footnotes],
    );
  let { flows } = shelf;
  let headings = headingsOf(pages, shelf);
  pages.makeRoom(shelf.banner.height + tallest(headings) + Math.max(...flows.map(opening)));
  pages.place(shelf.banner);
  for (;;) {
    const ends = flows.map((flow, index) => {
      headings[index].draw(flow.area.x, pages.y);
      return fillPage(pages, flow, pages.y + tallest(headings));
    });
    pages.y = Math.max(...ends) + shelf.gap;
    flows = flows.filter(({ rows, footnotes }) => rows.length || footnotes.length);
    if (!flows.length) return;
    pages.newPage();
    headings = flows.map(({ table: { title }, area }) =>
      pages.heading(pages.t('continued', { title }), area.width),
    );
  }
}

/** A table by itself lies across the page. */
export const alone = (table: Table): SideBySide => ({ kind: 'sideBySide', tables: [table] });

export function drawTables(pages: Pages, block: SideBySide, size?: number): void {
  for (const shelf of shelvesOf(pages, block, size)) drawShelf(pages, shelf);
}

/** The largest type in which these all end on this page, if any. No name is wrapped for the sake of large type. */
export function sizeToFit(pages: Pages, blocks: SideBySide[]): number | undefined {
  const shelfHeight = (shelf: Shelf): number =>
    shelf.banner.height +
    tallest(headingsOf(pages, shelf)) +
    shelf.gap +
    Math.max(...shelf.flows.map(({ head, rows, footnotes }) => heightOf([head, ...rows, ...footnotes])));
  return PAGE_SIZES.find((size) => {
    const shelves = blocks.flatMap((block) => shelvesOf(pages, block, size));
    if (size > SIZE && shelves.some(({ flows }) => flows.some(({ wrapsNames }) => wrapsNames))) return false;
    return sum(shelves.map(shelfHeight)) - shelves.at(-1)!.gap <= pages.room;
  });
}
