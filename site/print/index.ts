// The report and the score sheet of `dartmgr`, made in the browser. The darts page loads this only when asked to print.
import { FONT_FILES, paperOf } from '../../core/report/pdf/document.ts';
import type { Pages } from '../../core/report/pdf/pages.ts';
import { renderPdf } from '../../core/report/pdf/render.ts';
import type { FontFile } from '../../core/report/pdf/typeface.ts';
import { drawPublication } from '../../core/report/pdf/publication.ts';
import { drawScoreSheet } from '../../core/report/pdf/score-sheet.ts';
import { scoreSheet } from '../../core/report/content/score-sheet.ts';
import { seasonReport } from '../../core/report/content/season-report.ts';
import { fileStem } from '../../core/report/content/wording.ts';
import { dayOf, editContext } from '../../core/season/context.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import type { Season } from '../../core/season/types.ts';

export interface Printout {
  /** A name for the file. */
  name: string;
  pdf: Blob;
  /** The letters that could not be printed, if any. */
  missing: string;
}

/** The build puts the fonts beside this script. */
async function fetchFont(file: string): Promise<FontFile> {
  const response = await fetch(new URL(file.split('/').at(-1)!, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return { bytes: new Uint8Array(await response.arrayBuffer()) };
}

async function print(
  text: string,
  kind: string,
  draw: (pages: Pages, season: Season) => void,
): Promise<Printout> {
  const season = parseSeason(text);
  const [regular, bold] = await Promise.all([FONT_FILES.regular, FONT_FILES.bold].map(fetchFont));
  const { bytes, missing } = await renderPdf((pages) => draw(pages, season), {
    paper: paperOf(navigator.language),
    fonts: { regular, bold, fallbacks: [] },
  });
  return {
    name: `${fileStem(season.settings.title, kind)}.pdf`,
    pdf: new Blob([bytes], { type: 'application/pdf' }),
    missing,
  };
}

const today = (): string => dayOf(editContext(new Date(), Math.random).now);

export const printReport = (seasonFileText: string): Promise<Printout> =>
  print(seasonFileText, 'report', (pages, season) =>
    drawPublication(pages, seasonReport(season, { today: today() })),
  );

export const printSheet = (seasonFileText: string): Promise<Printout> =>
  print(seasonFileText, 'sheet', (pages, season) => drawScoreSheet(pages, scoreSheet(season)));
