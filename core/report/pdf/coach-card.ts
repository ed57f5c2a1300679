// A player's own checkout card and heat map, on one page.
import type { CoachCard } from '../content/coach-card.ts';
import { drawCheckoutChart } from './checkout-chart.ts';
import { drawHeatMap } from './heat-map.ts';
import { GAP, NOTE, type Pages } from './pages.ts';

const CHART_COLUMNS = 6;
const CHART_HEIGHT = 340;
const FIGURES_WIDTH = 190;

export function drawCoachCard(pages: Pages, card: CoachCard): void {
  const { type, x, width } = pages;
  const { title, note, routes } = card.checkouts;
  pages.drawHeader(card);
  const heading = pages.heading(title, width, note);
  const chartTop = pages.bottom - CHART_HEIGHT;
  const height = chartTop - heading.height - GAP / 2 - pages.y;
  drawHeatMap(pages, card.heatMap, {
    x: x + FIGURES_WIDTH,
    y: pages.y,
    width: width - FIGURES_WIDTH,
    height,
  });

  for (const { label, value, detail } of card.figures) {
    type.draw(label.toUpperCase(), x, pages.y + 12, { ...NOTE, bold: true });
    type.draw(value, x, pages.y + 34, { size: 23, bold: true });
    pages.y += 39;
    pages.place(pages.paragraph(detail, FIGURES_WIDTH - GAP, { size: 8.5 }, 10, 2));
    pages.y += 8;
  }
  pages.y += 6;
  pages.place(pages.paragraph(card.assumption, FIGURES_WIDTH - GAP, { ...NOTE, size: 8.5 }, 11, 7));

  heading.draw(x, chartTop - heading.height);
  drawCheckoutChart(pages, routes, { x, y: chartTop, width, height: CHART_HEIGHT }, CHART_COLUMNS);
}
