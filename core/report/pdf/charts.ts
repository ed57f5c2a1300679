// Line charts: one across the page, or many small ones in rows.
import type { Chart, Charts, Point } from '../content/publication.ts';
import { GREY, greyColour } from './colour.ts';
import { GAP, NOTE, divide, type Box, type Pages } from './pages.ts';
import type { Style } from './typesetter.ts';

const MOST_ACROSS = 4;
const HEIGHTS = [160, 120, 100, 88];
/** More points than this are a line alone. */
const MOST_DOTS = 16;
const DOT_RADIUS = 1.7;
const TITLE: Style = { size: 9, bold: true };
const AXIS: Style = { ...NOTE, size: 6.5 };

function drawChart(pages: Pages, chart: Chart, box: Box): void {
  const { doc, type } = pages;
  const plot = { x: box.x + 15, y: box.y + 29, width: box.width - 17, height: box.height - 44 };
  const yOf = (height: number): number => plot.y + (1 - height) * plot.height;
  const placeOf = ([x, y]: Point): [number, number] => [plot.x + x * plot.width, yOf(y)];
  const trace = ([first, ...rest]: Point[]): PDFKit.PDFDocument =>
    rest.reduce((path, point) => path.lineTo(...placeOf(point)), doc.moveTo(...placeOf(first)));

  pages.rule(box, box.y + 1, 0.5);
  type.draw(type.fit(chart.title, box.width, TITLE), box.x, box.y + 11.5, TITLE);
  type.draw(type.fit(chart.caption, box.width, NOTE), box.x, box.y + 21, NOTE);
  chart.levels.forEach((label, index) => {
    const y = yOf(index / (chart.levels.length - 1));
    pages.rule(plot, y, 0.25, GREY.line);
    type.draw(label, plot.x - 4, y + 2.2, { ...AXIS, align: 'right' });
  });
  type.draw(chart.ends[0], plot.x, plot.y + plot.height + 9, AXIS);
  type.draw(chart.ends[1], plot.x + plot.width, plot.y + plot.height + 9, { ...AXIS, align: 'right' });

  doc.save().lineJoin('round');
  if (chart.line.length > 1) trace(chart.line).lineWidth(1.1).stroke('black');
  if (chart.trend.length > 1)
    trace(chart.trend).lineWidth(0.8).dash(2, { space: 1.5 }).stroke(greyColour(GREY.quiet));
  doc.restore();
  if (chart.line.length <= MOST_DOTS)
    for (const point of chart.line) doc.circle(...placeOf(point), DOT_RADIUS).fill('black');
}

export function drawCharts(pages: Pages, { title, note, charts }: Charts): void {
  const lanes = divide(pages, Math.min(MOST_ACROSS, charts.length));
  const height = HEIGHTS[lanes.length - 1];
  const heading = pages.heading(title, pages.width, note);
  pages.makeRoom(heading.height + height);
  pages.place(heading);
  for (let first = 0; first < charts.length; first += lanes.length) {
    if (height > pages.room) {
      pages.newPage();
      pages.place(pages.heading(pages.t('continued', { title }), pages.width));
    }
    const row = charts.slice(first, first + lanes.length);
    row.forEach((chart, index) => drawChart(pages, chart, { ...lanes[index], y: pages.y, height }));
    pages.y += height;
  }
  pages.y += GAP - 4;
}
