// Lays a score sheet out on paper.
import { sum } from '../../sum.ts';
import type { ScoreGrid, ScoreSheet } from '../content/score-sheet.ts';
import { drawCheckoutChart } from './checkout-chart.ts';
import { GREY } from './colour.ts';
import { GAP, NOTE, divide, type Box, type Pages, type Piece } from './pages.ts';
import { alone, drawTables } from './tables.ts';

const TALLEST_ROW = 30;
const CHART_WIDTH = 172;
const RESULT_ROW = 22;
/** Against 1 for any other column. */
const RESULT_WIDTHS: Record<string, number> = { winner: 2, loser: 2, first: 1.4, darts: 0.7, dud: 0.6 };
const RESULTS_HEIGHT = 40 + 2 * RESULT_ROW;
/** Players who need more lines than this are listed on a page of their own. */
const MOST_ROSTER_LINES = 4;
const LABEL = { ...NOTE, bold: true, grey: 0, align: 'centre' } as const;

function drawGrid(pages: Pages, { title, firstVisit, visits, start, headings }: ScoreGrid, box: Box): void {
  const { type } = pages;
  pages.heading(title, box.width).draw(box.x, box.y);
  const dartsWidth = Math.max(22, type.width(headings.darts, LABEL) + 3);
  const sides = divide({ x: box.x + dartsWidth, width: box.width - dartsWidth }, 2, 0);
  const [top, labels, opening, rows] = [16, 42, 53, 66].map((offset) => box.y + offset);
  const height = Math.min(TALLEST_ROW, (box.y + box.height - rows) / visits);
  const bottom = rows + visits * height;

  pages.shade({ ...box, y: labels, height: opening - labels });
  type.draw(headings.darts, box.x + dartsWidth / 2, labels + 8, LABEL);
  for (const side of sides) {
    const [scored, left] = divide(side, 2, 0).map(({ x, width }) => x + width / 2);
    type.draw(headings.player, side.x + 2.5, top + 8, NOTE);
    type.draw(headings.scored, scored, labels + 8, LABEL);
    type.draw(headings.left, left, labels + 8, LABEL);
    if (firstVisit === 1) type.draw(String(start), left, rows - 3, { ...LABEL, size: 10 });
    pages.line(side.x, top, side.x, bottom, 0.8);
    pages.line(side.x + side.width / 2, labels, side.x + side.width / 2, bottom, 0.4, GREY.line);
  }
  for (let row = 0; row < visits; row++) {
    const y = rows + row * height;
    pages.rule(box, y, 0.4, GREY.line);
    type.draw(String(3 * (firstVisit + row)), box.x + dartsWidth - 5, y + height / 2 + 2.8, {
      ...NOTE,
      size: 8,
      align: 'right',
    });
  }
  pages.frame({ ...box, y: top, height: bottom - top });
}

function drawResultsBox(pages: Pages, { title, note, columns, legs }: ScoreSheet['results']): void {
  pages.place(pages.heading(title, pages.width, note));
  const shares = columns.map(({ name }) => RESULT_WIDTHS[name] ?? 1);
  const unit = pages.width / sum(shares);
  const [top, rows] = [pages.y, pages.y + 13];
  const bottom = rows + legs * RESULT_ROW;
  pages.shade({ x: pages.x, y: top, width: pages.width, height: rows - top });
  let x: number = pages.x;
  columns.forEach(({ label }, index) => {
    pages.line(x, top, x, bottom, 0.4, GREY.line);
    pages.type.draw(label, x + (shares[index] * unit) / 2, top + 9.5, LABEL);
    x += shares[index] * unit;
  });
  for (let leg = 0; leg < legs; leg++) pages.rule(pages, rows + leg * RESULT_ROW, 0.4, GREY.line);
  pages.frame({ x: pages.x, y: top, width: pages.width, height: bottom - top });
}

/** The players in columns, with the numbers that they have at the board; nothing if that would crowd the page. */
function roster(pages: Pages, names: string[]): Piece | undefined {
  const [style, leading, indent] = [{ size: 8.5 }, 10.5, 14];
  const widest = names.reduce((most, name) => Math.max(most, pages.type.width(name, style)), 0);
  const columns = Math.min(8, Math.floor(pages.width / (widest + indent + 6)));
  const lines = Math.ceil(names.length / columns);
  if (lines > MOST_ROSTER_LINES) return undefined;
  const draw = (x: number, y: number): void =>
    names.forEach((name, index) => {
      const left = x + (Math.floor(index / lines) * pages.width) / columns + indent;
      const baseline = y + 4 + (index % lines) * leading;
      pages.type.draw(String(index + 1), left - 4, baseline, { ...style, bold: true, align: 'right' });
      pages.type.draw(name, left, baseline, style);
    });
  return { height: lines && lines * leading + 4, draw };
}

export function drawScoreSheet(pages: Pages, sheet: ScoreSheet): void {
  const { grids, checkouts, players } = sheet;
  const shortRoster = roster(pages, players.names);
  pages.drawHeader(shortRoster ? sheet : { ...sheet, subtitle: players.subtitleIfApart });
  if (shortRoster) pages.place(shortRoster);

  const lanes = divide({ x: pages.x, width: pages.width - CHART_WIDTH - 10 }, 2, 8);
  for (let first = 0; first < grids.length; first += lanes.length) {
    if (first) pages.newPage();
    const [y, height] = [pages.y, pages.room - RESULTS_HEIGHT - GAP / 2];
    lanes.forEach((lane, index) => drawGrid(pages, grids[first + index], { ...lane, y, height }));
    const x = pages.x + pages.width - CHART_WIDTH;
    pages.heading(checkouts.title, CHART_WIDTH).draw(x, y);
    drawCheckoutChart(pages, checkouts.routes, { x, y: y + 16, width: CHART_WIDTH, height: height - 16 }, 3);
  }
  pages.y = pages.bottom - RESULTS_HEIGHT;
  drawResultsBox(pages, sheet.results);

  if (shortRoster) return;
  pages.newPage();
  drawTables(pages, alone(players.table));
}
