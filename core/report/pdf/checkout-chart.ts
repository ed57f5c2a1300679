// Scores and their darts, in columns. The score sheet has the usual routes, and the coach's card a player's own.
import type { Checkout } from '../content/publication.ts';
import { GREY } from './colour.ts';
import { divide, type Box, type Pages } from './pages.ts';

const LARGEST_SIZE = 9;
/** In ems: where a score ends, where its first dart starts, and the least room after a dart. */
const [SCORE_END, FIRST_DART, DART_GAP] = [1.7, 2.2, 0.3];

/** Fills the box, the highest score first. */
export function drawCheckoutChart(
  pages: Pages,
  routes: readonly Checkout[],
  box: Box,
  columns: number,
): void {
  const lanes = divide(box, columns, 4);
  const perLane = Math.ceil(routes.length / columns);
  const height = Math.min(box.height / perLane, 1.6 * LARGEST_SIZE);
  const widths = routes.flatMap(({ darts }) => darts.map((dart) => pages.type.width(dart, { size: 1 })));
  const step = Math.max(...widths) + DART_GAP;
  const size =
    Math.floor(10 * Math.min(LARGEST_SIZE, height / 1.15, lanes[0].width / (FIRST_DART + 3 * step))) / 10;
  pages.rule(box, box.y, 1);
  routes
    .toSorted((a, b) => b.score - a.score)
    .forEach(({ score, darts, differs }, index) => {
      const [lane, row] = [lanes[Math.floor(index / perLane)], index % perLane];
      const y = box.y + 0.5 + row * height;
      const baseline = y + height / 2 + size * 0.35;
      if (row % 2) pages.shade({ ...lane, y, height });
      pages.type.draw(String(score), lane.x + SCORE_END * size, baseline, {
        size,
        bold: true,
        align: 'right',
      });
      const x = lane.x + FIRST_DART * size;
      darts.forEach((dart, place) => pages.type.draw(dart, x + place * step * size, baseline, { size }));
      if (differs) pages.rule({ x, width: pages.type.width(darts[0], { size }) }, baseline + 1.4, 0.9);
    });
  pages.rule(box, box.y + 0.5 + perLane * height, 0.4, GREY.line);
}
