// Runs tables down the pages, repeating each one's title and head where it goes on.
import type { Table } from '../content/publication.ts';
import { continued } from '../content/wording.ts';
import { GREY } from './colour.ts';
import { GAP, divide, type Lane, type Pages, type Piece } from './pages.ts';
import { layOutTable, type TableLayout } from './table-layout.ts';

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
  const tallest = rows.reduce((most, row) => Math.max(most, row.height), 0);
  const heading = pages.heading(table.title, area.width, table.note);
  return heading.height + head.height + heightOf(rows) / lanes.length + tallest <= pages.room;
}

function bestFlow(pages: Pages, table: Table, area: Lane): Flow {
  const usual = flowOf(pages, table, area, { lanes: table.lanes ?? 1 });
  if (!table.shrinksToFit || endsOnThisPage(pages, usual)) return usual;
  for (const setting of TIGHTER_SETTINGS) {
    const flow = flowOf(pages, table, area, setting);
    if (endsOnThisPage(pages, flow)) return flow;
  }
  return usual;
}

/** Takes from `rows` and draws as many as fit, in even lanes. Gives the y below them. */
function fillPage(pages: Pages, { lanes, head, rows }: Flow, top: number): number {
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
  return Math.max(...ends);
}

/** One table across the page, or several side by side. */
export function drawTables(pages: Pages, tables: Table[]): void {
  let flows = divide(pages, tables.length).map((area, index) => bestFlow(pages, tables[index], area));

  for (let isFirstPage = true; flows.length; isFirstPage = false) {
    const headings = flows.map(({ table: { title, note }, area }) =>
      isFirstPage ? pages.heading(title, area.width, note) : pages.heading(continued(title), area.width),
    );
    const headingHeight = Math.max(...headings.map(({ height }) => height));
    const opening = ({ head, rows, lanes }: Flow): number =>
      head.height +
      heightOf(rows.slice(0, rows.length > SHORT_TABLE ? FIRST_ROWS : Math.ceil(rows.length / lanes.length)));
    if (isFirstPage) pages.makeRoom(headingHeight + Math.max(...flows.map(opening)));
    else pages.newPage();

    const ends = flows.map((flow, index) => {
      headings[index].draw(flow.area.x, pages.y);
      return fillPage(pages, flow, pages.y + headingHeight);
    });
    pages.y = Math.max(...ends) + GAP;
    flows = flows.filter(({ rows }) => rows.length);
  }
}
