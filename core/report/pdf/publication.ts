// Lays a publication out on paper.
import type { Headlines, Prose, Publication } from '../content/publication.ts';
import { drawBracket } from './bracket.ts';
import { drawCharts } from './charts.ts';
import { GREY } from './colour.ts';
import { GAP, NOTE, divide, type Pages } from './pages.ts';
import { alone, drawTables, sizeToFit } from './tables.ts';

/** A row of large figures. */
function drawHeadlines(pages: Pages, figures: Headlines['figures']): void {
  const { type, y } = pages;
  const lanes = divide(pages, figures.length);
  const details = figures.map(({ detail }) => pages.paragraph(detail, lanes[0].width, { size: 8.5 }, 10, 2));
  const height = 33 + Math.max(...details.map((detail) => detail.height));
  figures.forEach(({ label, value }, index) => {
    const { x } = lanes[index];
    if (index) pages.line(x - GAP / 2, y, x - GAP / 2, y + height, 0.4, GREY.line);
    type.draw(label.toUpperCase(), x, y + 6, { ...NOTE, bold: true });
    type.draw(value, x, y + 28, { size: 23, bold: true });
    details[index].draw(x, y + 33);
  });
  pages.y += height + GAP - 2;
}

function drawProse(pages: Pages, { title, lines }: Prose): void {
  const [style, leading] = [{ size: 10.5 }, 13.5];
  const heading = pages.heading(title, pages.width);
  pages.makeRoom(heading.height + 2 * leading);
  pages.place(heading);
  for (const line of lines.flatMap((text) => pages.type.wrap(text, pages.width, style))) {
    pages.makeRoom(leading);
    pages.type.draw(line, pages.x, pages.y + style.size, style);
    pages.y += line ? leading : leading / 2;
  }
  pages.y += GAP - 2;
}

export function drawPublication(pages: Pages, publication: Publication): void {
  pages.drawHeader(publication);
  const blocks = publication.blocks.map((block) => (block.kind === 'table' ? alone(block) : block));
  const firstTables = blocks.findIndex(({ kind }) => kind === 'sideBySide');
  let size: number | undefined;
  blocks.forEach((block, index) => {
    if (publication.fillsOnePage && index === firstTables)
      size = sizeToFit(
        pages,
        blocks.filter((block) => block.kind === 'sideBySide'),
      );
    if (block.kind === 'sideBySide') drawTables(pages, block, size);
    else if (block.kind === 'headlines') drawHeadlines(pages, block.figures);
    else if (block.kind === 'charts') drawCharts(pages, block);
    else if (block.kind === 'bracket') drawBracket(pages, block);
    else drawProse(pages, block);
  });
}
