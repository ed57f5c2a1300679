// The printed pages of `dartmgr`, made in the browser. This is a script of its own, loaded when first needed.
import { cardCodes } from '../../core/league/links/card-codes.ts';
import { Refusal } from '../../core/refusal.ts';
import { paperOf } from '../../core/report/pdf/document.ts';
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

/** The build puts the `FONT_FILES` beside this script. Named in full like this, a bundler takes them along. */
const FONTS = [
  new URL('./RobotoCondensed_400Regular.ttf', import.meta.url),
  new URL('./RobotoCondensed_700Bold.ttf', import.meta.url),
];

async function fetchFont(address: URL): Promise<FontFile> {
  const response = await fetch(address).catch(() => undefined);
  // An app's server may answer any unknown address with its front page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html'))
    throw new Refusal('noFont', { address: address.href });
  return { bytes: new Uint8Array(await response.arrayBuffer()) };
}

const today = (): string => dayOf(editContext(new Date(), Math.random).now);

/** Takes any of `printoutsOffered(season)`. */
export async function print(season: Season, request: PrintRequest): Promise<PrintedFile> {
  const { name, locale, draw } = printoutOf(season, { today: today(), ...request });
  const [regular, bold] = await Promise.all(FONTS.map(fetchFont));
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
