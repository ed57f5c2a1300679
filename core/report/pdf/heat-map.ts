// The board, shaded by what a dart aimed at each spot scores on average.
import { RADII, SECTORS } from '../../darts/board.ts';
import type { HeatMap } from '../content/coach-card.ts';
import { decimal } from '../content/wording.ts';
import { greyColour } from './colour.ts';
import { NOTE, type Box, type Pages } from './pages.ts';

const EDGE = RADII.doubleOuter;
const NUMBERS_MM = EDGE + 13;
/** Fine enough that a band's edge looks smooth on paper. */
const CELL_MM = 0.5;
const MOST_BANDS = 9;
const BAND_STEPS = [0.5, 1, 2, 3, 4, 5, 10];
const DARKEST = 0.25;
const KEY_HEIGHT = 32;

/** Between the grid's points, by bilinear interpolation. `y` runs down, as on the page. */
function valueAt({ stepMm, values }: HeatMap, xMm: number, yMm: number): number {
  const last = values.length - 1;
  const [x, y] = [xMm, yMm].map((mm) => Math.min(last, Math.max(0, mm / stepMm + last / 2)));
  const [column, row] = [x, y].map((place) => Math.min(last - 1, Math.floor(place)));
  const along = (line: ArrayLike<number>): number =>
    line[column] + (x - column) * (line[column + 1] - line[column]);
  return along(values[row]) + (y - row) * (along(values[row + 1]) - along(values[row]));
}

/** The floors of the bands, lowest first. They end at the best score, where the differences matter. */
function floorsUpTo(best: number): number[] {
  const step = BAND_STEPS.find((candidate) => candidate * MOST_BANDS >= best * 0.55) ?? 10;
  const top = Math.floor(best / step - 0.2);
  return Array.from({ length: MOST_BANDS }, (_, band) => (top - MOST_BANDS + 1 + band) * step).filter(
    (floor) => floor > 0,
  );
}

const bandGrey = (band: number, bands: number): number => 1 - ((1 - DARKEST) * (band + 1)) / bands;

/** Each band is laid over the lighter ones, so that no seam shows between them. In millimetres. */
function fillBands(doc: PDFKit.PDFDocument, heat: HeatMap, floors: number[]): void {
  const places = Array.from({ length: (2 * EDGE) / CELL_MM + 1 }, (_, index) => index * CELL_MM - EDGE);
  const lines = places.map((y) => places.map((x) => valueAt(heat, x, y)));
  floors.forEach((floor, band) => {
    lines.forEach((line, row) => {
      for (let from = 0, to = 0; to <= line.length; to++) {
        if (line[to] >= floor) continue;
        if (to > from)
          doc.rect(
            places[from] - CELL_MM / 2,
            places[row] - CELL_MM / 2,
            (to - from) * CELL_MM,
            1.5 * CELL_MM,
          );
        from = to + 1;
      }
    });
    doc.fill(greyColour(bandGrey(band, floors.length)));
  });
}

/** Where a sector's middle is, or with a half added, its wire. */
const towards = (sector: number, radius: number): [number, number] => [
  radius * Math.sin((sector * Math.PI) / 10),
  -radius * Math.cos((sector * Math.PI) / 10),
];

function drawKey(pages: Pages, floors: number[], caption: string, { x, y, width }: Box): void {
  const each = (width * 0.8) / (floors.length + 1);
  const left = x + width * 0.1;
  floors.forEach((floor, band) => {
    const from = left + (band + 1) * each;
    pages.shade({ x: from, y, width: each, height: 8 }, bandGrey(band, floors.length));
    pages.type.draw(decimal(floor, floor % 1 ? 1 : 0), from, y + 16, { ...NOTE, align: 'centre' });
  });
  pages.frame({ x: left, y, width: width * 0.8, height: 8 }, 0.4);
  pages.type.draw(caption, x + width / 2, y + 26, {
    ...NOTE,
    align: 'centre',
  });
}

/** The board is as large as the box's height allows, above its key. */
export function drawHeatMap(pages: Pages, heat: HeatMap, box: Box): void {
  const { doc } = pages;
  const { best } = heat;
  const radius = (box.height - KEY_HEIGHT) / 2;
  const [centreX, centreY, scale] = [box.x + box.width / 2, box.y + radius, radius / (NUMBERS_MM + 10)];
  const floors = floorsUpTo(best.expected);

  doc.save().translate(centreX, centreY).scale(scale);
  doc.save().circle(0, 0, EDGE).clip();
  fillBands(doc, heat, floors);
  doc.restore();
  for (const ring of Object.values(RADII)) doc.circle(0, 0, ring);
  SECTORS.forEach((_, sector) =>
    doc.moveTo(...towards(sector + 0.5, RADII.outerBull)).lineTo(...towards(sector + 0.5, EDGE)),
  );
  doc.lineWidth(0.5).stroke('black');
  doc.circle(best.xMm, -best.yMm, 7).lineWidth(1.5).fillAndStroke('white', 'black');
  doc.circle(best.xMm, -best.yMm, 2.2).fill('black');
  doc.restore();

  SECTORS.forEach((number, sector) => {
    const [x, y] = towards(sector, NUMBERS_MM * scale);
    pages.type.draw(String(number), centreX + x, centreY + y + 3.5, {
      size: 10,
      bold: true,
      align: 'centre',
    });
  });
  drawKey(pages, floors, heat.caption, { ...box, y: box.y + box.height - KEY_HEIGHT + 4 });
}
