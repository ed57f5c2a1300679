// The printed pages of `dartmgr`, made in the browser. This is a script of its own, loaded when first needed.
import { cardCodes } from '../../core/league/links/card-codes.ts';
import { FONT_FILES, paperOf } from '../../core/report/pdf/document.ts';
import { renderPdf } from '../../core/report/pdf/render.ts';
import type { FontFile } from '../../core/report/pdf/typeface.ts';
import { fixturesToCard, printoutOf, type PrintRequest } from '../../core/report/printouts.ts';
import { fileStem } from '../../core/report/content/wording.ts';
import { dayOf, editContext } from '../../core/season/context.ts';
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

/** As `print`, and each blank card has a QR code that opens the scorer at that address, unless it does not fit. */
export async function printWithCodes(
  season: Season,
  request: PrintRequest,
  scorer: string,
): Promise<PrintedFile & { lacksCodes: boolean }> {
  const cards = request.kind.startsWith('card') ? fixturesToCard(season, { today: today(), ...request }) : [];
  const codes = await cardCodes(
    scorer,
    season,
    cards.map(({ fixture }) => fixture),
  );
  const printed = await print(season, { ...request, qrCodeOf: (fixture) => codes.get(fixture) });
  return { ...printed, lacksCodes: [...codes.values()].includes(undefined) };
}
