// Import this file only when a PDF is wanted: pdfkit takes longer to load than all the rest.
import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { documentOptions } from '../../core/report/pdf/document.ts';
import { drawCopies, type Drawing } from '../../core/report/pdf/pages.ts';
import { writeOutput, type Output } from '../output.ts';
import { warn } from '../terminal.ts';
import { loadFonts } from './fonts.ts';
import { localPaper, type PrintOptions } from './options.ts';

export type Destination = Pick<Output, 'named' | 'suffix' | 'seasonPath'>;

/** pdfkit turns operators into bytes one by one, as a browser must. Node does it in one step. */
class QuickDocument extends PDFDocument {
  override addContent(operators: string): this {
    super.addContent(Buffer.from(`${operators}\n`, 'latin1'));
    return this;
  }
}

export async function writePdf(
  destination: Destination,
  options: PrintOptions,
  draw: Drawing,
): Promise<void> {
  const fonts = await loadFonts(options.font);
  const doc = new QuickDocument(documentOptions(options.paper ?? localPaper()));
  const missing = drawCopies(doc, fonts, draw, options.copies);
  await writeOutput({ ...destination, content: await toBytes(doc), force: options.force });
  if (missing)
    warn(
      `Some letters are printed as "?", because the fonts lack them: ${missing}\nAdd --font FILE, naming a .ttf, .otf or .ttc font that has them.`,
    );
}
