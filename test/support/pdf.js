// Reads a PDF back, as the person holding it would.
import { getDocumentProxy } from 'unpdf';

/** The pieces of text on one baseline, left to right, with one space between them. */
function linesOf(items) {
  const baselines = new Map();
  for (const item of items) baselines.set(item.y, [...(baselines.get(item.y) ?? []), item]);
  return [...baselines]
    .sort(([a], [b]) => b - a)
    .map(([, line]) =>
      line
        .sort((a, b) => a.x - b.x)
        .map(({ text }) => text)
        .join(' '),
    );
}

/** Each page's size in points, its pieces of text with their places, and its lines from the top down. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width, transform }) => ({
        text: str.trim(),
        x: transform[4],
        y: Math.round(transform[5]),
        width,
      }));
    const [, , width, height] = page.view.map(Math.round);
    pages.push({ width, height, items, lines: linesOf(items) });
  }
  await pdf.loadingTask.destroy();
  const lines = pages.flatMap((page) => page.lines);
  return { pages, lines, text: lines.join('\n') };
}
