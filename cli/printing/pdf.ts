// Import this file only when a PDF is wanted: pdfkit takes longer to load than all the rest.
import { renderPdf, type Drawing } from '../../core/report/pdf/render.ts';
import { writeOutput, type Output } from '../output.ts';
import { warn } from '../terminal.ts';
import { loadFonts } from './fonts.ts';
import { localPaper, type PrintOptions } from './options.ts';

export type Destination = Pick<Output, 'named' | 'suffix' | 'seasonPath'>;

export async function writePdf(
  destination: Destination,
  options: PrintOptions,
  draw: Drawing,
  locale?: string,
): Promise<void> {
  const { paper = localPaper(), font, copies, force } = options;
  const { bytes, missing } = await renderPdf(draw, { paper, fonts: loadFonts(font), copies, locale });
  await writeOutput({ ...destination, content: bytes, force });
  if (missing)
    warn(
      `Some letters are printed as "?", because the fonts lack them: ${missing}\nAdd --font FILE, naming a .ttf, .otf or .ttc font that has them.`,
    );
}
