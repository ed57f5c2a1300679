// The printed pages of `dartmgr`, made in the browser. The darts page loads this only when asked to print.
import { FONT_FILES, paperOf } from '../../core/report/pdf/document.ts';
import { renderPdf } from '../../core/report/pdf/render.ts';
import type { FontFile } from '../../core/report/pdf/typeface.ts';
import { printoutOf, type PrintRequest } from '../../core/report/printouts.ts';
import { fileStem } from '../../core/report/content/wording.ts';
import { dayOf, editContext } from '../../core/season/context.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import type { Season } from '../../core/season/types.ts';

export interface PrintedFile {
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

const today = (): string => dayOf(editContext(new Date(), Math.random).now);

/** Takes any of `printoutsOffered(season)`. */
export async function print(season: Season, request: PrintRequest): Promise<PrintedFile> {
  const { name, locale, draw } = printoutOf(season, { today: today(), ...request });
  const [regular, bold] = await Promise.all([FONT_FILES.regular, FONT_FILES.bold].map(fetchFont));
  const { bytes, missing } = await renderPdf(draw, {
    paper: paperOf(navigator.language),
    fonts: { regular, bold, fallbacks: [] },
    locale,
  });
  return {
    name: `${fileStem(season.settings.title)}-${name}.pdf`.replace(/^-/, ''),
    pdf: new Blob([bytes], { type: 'application/pdf' }),
    missing,
  };
}

export const printReport = async (seasonFileText: string): Promise<PrintedFile> =>
  print(parseSeason(seasonFileText), { kind: 'report' });

export const printSheet = async (seasonFileText: string): Promise<PrintedFile> =>
  print(parseSeason(seasonFileText), { kind: 'sheet' });
