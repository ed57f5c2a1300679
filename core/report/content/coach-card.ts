// A player's own checkout card and heat map, on one page.
import { drawCheckoutChart, type Route } from '../pdf/checkout-chart.ts';
import { drawHeatMap, type Heat } from '../pdf/heat-map.ts';
import { GAP, NOTE, type Pages } from '../pdf/pages.ts';
import { dotted } from './wording.ts';

export interface CoachCard {
  name: string;
  season?: string;
  /** What the coach takes for granted, in a sentence. */
  assumption: string;
  sigmaMm: number;
  sigmaRangeMm?: [number, number];
  /** What the spread comes from: "312 visits". */
  basis?: string;
  routes: Route[];
  heat: Heat;
  bestAim: { xMm: number; yMm: number; expected: number; target: string };
  /** In a leg, against the usual chart. */
  dartsSaved: number;
}

const CHART_COLUMNS = 6;
const CHART_HEIGHT = 340;
const FACTS_WIDTH = 190;

function factsOf({
  sigmaMm,
  sigmaRangeMm,
  basis,
  bestAim,
  dartsSaved,
}: CoachCard): [label: string, value: string, detail: string][] {
  const certainty = dotted(
    sigmaRangeMm && `likely ${sigmaRangeMm.map(Math.round).join(' to ')} mm`,
    basis && `from ${basis}`,
  );
  return [
    ['Your spread', `${sigmaMm.toFixed(0)} mm`, certainty],
    [
      'Aim here to score',
      bestAim.target,
      `${bestAim.expected.toFixed(1)} points a dart, at the ring on the board`,
    ],
    ['Darts saved', dartsSaved.toFixed(1), 'in a leg, against the usual chart'],
  ];
}

export function drawCoachCard(pages: Pages, card: CoachCard): void {
  const { type } = pages;
  pages.masthead({ kicker: 'Checkout card', title: card.name, subtitle: card.season ?? '' });
  const note =
    'Where to aim each dart, if the one before it hits. A route that ends on no double sets up your next visit. Underlined: not the usual first dart. S single, s inner single, D double, T treble, SB outer bull, DB inner bull, + outside the double.';
  const heading = pages.heading('Your checkouts', pages.width, note);
  const chartTop = pages.bottom - CHART_HEIGHT;
  const height = chartTop - heading.height - GAP / 2 - pages.y;
  drawHeatMap(pages, card.heat, card.bestAim, {
    x: pages.x + FACTS_WIDTH,
    y: pages.y,
    width: pages.width - FACTS_WIDTH,
    height,
  });

  for (const [label, value, detail] of factsOf(card)) {
    type.draw(label.toUpperCase(), pages.x, pages.y + 12, { ...NOTE, bold: true });
    type.draw(value, pages.x, pages.y + 34, { size: 23, bold: true });
    pages.y += 39;
    pages.place(pages.paragraph(detail, FACTS_WIDTH - GAP, { size: 8.5 }, 10, 2));
    pages.y += 8;
  }
  pages.y += 6;
  pages.place(pages.paragraph(card.assumption, FACTS_WIDTH - GAP, { ...NOTE, size: 8.5 }, 11, 7));

  heading.draw(pages.x, chartTop - heading.height);
  drawCheckoutChart(
    pages,
    card.routes,
    { x: pages.x, y: chartTop, width: pages.width, height: CHART_HEIGHT },
    CHART_COLUMNS,
  );
}
