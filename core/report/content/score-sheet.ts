// The season's own score sheet, to chalk legs on where there is no tablet.
import { checkoutRoutes } from '../../darts/x01/checkouts.ts';
import type { Format } from '../../darts/x01/format.ts';
import { activePeople } from '../../season/people.ts';
import { SHEET_COLUMNS } from '../../import/results/columns.ts';
import { HIGHEST_VISIT } from '../../season/statistics/figures.ts';
import type { Person, Season } from '../../season/types.ts';
import { sum } from '../../sum.ts';
import { drawCheckoutChart, type Route } from '../pdf/checkout-chart.ts';
import { GREY } from '../pdf/colour.ts';
import { GAP, NOTE, divide, type Box, type Pages, type Piece } from '../pdf/pages.ts';
import { drawTables } from '../pdf/tables.ts';
import { table } from './publication.ts';
import { sampleNotice } from './scope.ts';
import { PLACE, PLAYER } from './standings.ts';
import { dotted } from './wording.ts';

/** The visits that one column holds: 99 darts, which is also what a season with no limit gets. */
const VISITS_A_COLUMN = 33;
const MOST_VISITS = 10 * VISITS_A_COLUMN;
const TALLEST_ROW = 30;
const CHART_WIDTH = 172;
const RESULT_ROW = 22;
const RESULTS_HEIGHT = 40 + 2 * RESULT_ROW;
/** Players who need more lines than this are listed on a page of their own. */
const MOST_ROSTER_LINES = 4;
const LABEL = { ...NOTE, bold: true, grey: 0, align: 'centre' } as const;

/** One column of the sheet: a leg, or a part of a long one. */
interface Stretch {
  title: string;
  firstVisit: number;
  visits: number;
}

/** Two legs to a page, or one that runs on from column to column. */
function stretchesOf(visits: number): Stretch[] {
  if (visits <= VISITS_A_COLUMN) return ['Leg 1', 'Leg 2'].map((title) => ({ title, firstVisit: 1, visits }));
  const columns = 2 * Math.ceil(visits / VISITS_A_COLUMN / 2);
  const each = Math.ceil(visits / columns);
  return Array.from({ length: columns }, (_, index) => ({
    title: index ? 'The leg (continued)' : 'The leg',
    firstVisit: 1 + index * each,
    visits: Math.min(each, visits - index * each),
  }));
}

function drawStretch(pages: Pages, { title, firstVisit, visits }: Stretch, start: number, box: Box): void {
  const { type } = pages;
  pages.heading(title, box.width).draw(box.x, box.y);
  const dartsWidth = 22;
  const sides = divide({ x: box.x + dartsWidth, width: box.width - dartsWidth }, 2, 0);
  const [top, labels, opening, rows] = [16, 42, 53, 66].map((offset) => box.y + offset);
  const height = Math.min(TALLEST_ROW, (box.y + box.height - rows) / visits);
  const bottom = rows + visits * height;

  pages.shade({ ...box, y: labels, height: opening - labels });
  type.draw('Darts', box.x + dartsWidth / 2, labels + 8, LABEL);
  for (const side of sides) {
    const [scored, left] = divide(side, 2, 0).map(({ x, width }) => x + width / 2);
    type.draw('Player', side.x + 2.5, top + 8, NOTE);
    type.draw('Scored', scored, labels + 8, LABEL);
    type.draw('Left', left, labels + 8, LABEL);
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
  pages.doc
    .rect(box.x, top, box.width, bottom - top)
    .lineWidth(1)
    .stroke('black');
}

/** A row for each leg, under the very headings that `import` reads. */
function drawResultsBox(pages: Pages, legs: number): void {
  const note =
    'Only the winner and loser are needed. Darts and checkout are the winner’s; first is who threw first.';
  pages.place(pages.heading('Results', pages.width, note));
  const shares = SHEET_COLUMNS.map(
    ({ name }) => ({ winner: 2, loser: 2, first: 1.4, darts: 0.7, dud: 0.6 })[name as string] ?? 1,
  );
  const unit = pages.width / sum(shares);
  const [top, rows] = [pages.y, pages.y + 13];
  const bottom = rows + legs * RESULT_ROW;
  pages.shade({ x: pages.x, y: top, width: pages.width, height: rows - top });
  let x: number = pages.x;
  SHEET_COLUMNS.forEach(({ label }, index) => {
    pages.line(x, top, x, bottom, 0.4, GREY.line);
    pages.type.draw(label, x + (shares[index] * unit) / 2, top + 9.5, LABEL);
    x += shares[index] * unit;
  });
  for (let leg = 0; leg < legs; leg++) pages.rule(pages, rows + leg * RESULT_ROW, 0.4, GREY.line);
  pages.doc
    .rect(pages.x, top, pages.width, bottom - top)
    .lineWidth(1)
    .stroke('black');
}

/** The players in columns, with the numbers that they have at the board; nothing if that would crowd the page. */
function roster(pages: Pages, people: Person[]): Piece | undefined {
  const [style, leading, indent] = [{ size: 8.5 }, 10.5, 14];
  const widest = people.reduce((most, { name }) => Math.max(most, pages.type.width(name, style)), 0);
  const columns = Math.min(8, Math.floor(pages.width / (widest + indent + 6)));
  const lines = Math.ceil(people.length / columns);
  if (lines > MOST_ROSTER_LINES) return undefined;
  const draw = (x: number, y: number): void =>
    people.forEach(({ name }, index) => {
      const left = x + (Math.floor(index / lines) * pages.width) / columns + indent;
      const baseline = y + 4 + (index % lines) * leading;
      pages.type.draw(String(index + 1), left - 4, baseline, { ...style, bold: true, align: 'right' });
      pages.type.draw(name, left, baseline, style);
    });
  return { height: lines && lines * leading + 4, draw };
}

function usualRoutes({ start, out }: Format): Route[] {
  const scores = Array.from({ length: Math.min(start, HIGHEST_VISIT) }, (_, index) => index + 1);
  return scores.flatMap((score) =>
    checkoutRoutes(score, 3, out)
      .slice(0, 1)
      .map((darts) => ({ score, darts })),
  );
}

export function drawScoreSheet(pages: Pages, season: Season, title = season.settings.title): void {
  const { format, dartLimit } = season.settings;
  const people = activePeople(season);
  const players = roster(pages, people);
  const subtitle = dotted(
    `${format.start}, ${format.in} in, ${format.out} out`,
    dartLimit
      ? `dart limit ${dartLimit}: if both reach it, the leg is a dud and goes to the lower in the standings`
      : 'no dart limit',
    !players && 'the players are listed on the last pages',
  );
  pages.masthead({ kicker: dotted('Score sheet', sampleNotice(season.settings)), title, subtitle });
  if (players) pages.place(players);

  const stretches = stretchesOf(Math.min(MOST_VISITS, dartLimit ? dartLimit / 3 : VISITS_A_COLUMN));
  const lanes = divide({ x: pages.x, width: pages.width - CHART_WIDTH - 10 }, 2, 8);
  for (let first = 0; first < stretches.length; first += lanes.length) {
    if (first) pages.turn();
    const [y, height] = [pages.y, pages.room - RESULTS_HEIGHT - GAP / 2];
    lanes.forEach((lane, index) =>
      drawStretch(pages, stretches[first + index], format.start, { ...lane, y, height }),
    );
    const x = pages.x + pages.width - CHART_WIDTH;
    pages.heading('Checkouts', CHART_WIDTH).draw(x, y);
    drawCheckoutChart(
      pages,
      usualRoutes(format),
      { x, y: y + 16, width: CHART_WIDTH, height: height - 16 },
      3,
    );
  }
  pages.y = pages.bottom - RESULTS_HEIGHT;
  drawResultsBox(pages, stretches[1].firstVisit === 1 ? 2 : 1);

  if (players) return;
  pages.turn();
  const team = {
    heading: 'Team',
    holds: 'name',
    tone: 'quiet',
    optional: true,
    cell: (person: Person) => person.team ?? null,
  } as const;
  drawTables(pages, [table<Person>({ title: 'Players', lanes: 3 }, [PLACE, PLAYER, team], people)]);
}
