// From a drawing to the bytes of a PDF. Import it only when one is wanted: pdfkit outweighs all the rest.
import PDFDocument from 'pdfkit';
import { wordsIn } from '../content/words.ts';
import type { Paper } from './document.ts';
import { Pages } from './pages.ts';
import { Typesetter, type Fonts } from './typesetter.ts';

export type Drawing = (pages: Pages) => void;

export interface PrintJob {
  paper: Paper;
  fonts: Fonts;
  copies?: number;
  /** Of what is drawn, for a screen reader. English if left out. */
  locale?: string;
}

export interface Pdf {
  bytes: Uint8Array<ArrayBuffer>;
  /** The first few letters that no font had, if any. */
  missing: string;
}

const MISSING_SHOWN = 8;

const bytesOf = (doc: PDFKit.PDFDocument): Promise<ArrayBuffer> =>
  new Promise((resolve) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    doc.on('data', (chunk) => chunks.push(chunk));
    doc.on('end', () => resolve(new Blob(chunks).arrayBuffer()));
  });

export async function renderPdf(draw: Drawing, { paper, fonts, copies = 1, locale }: PrintJob): Promise<Pdf> {
  const doc = new PDFDocument({
    size: paper.toUpperCase(),
    margin: 0,
    autoFirstPage: false,
    // Pages stay open until their count is known.
    bufferPages: true,
    // No standard font is loaded: the browser build has none.
    font: '',
    lang: wordsIn(locale).locale,
    displayTitle: true,
    info: { Creator: 'Taproom' },
  });
  const written = bytesOf(doc);
  const type = new Typesetter(doc, fonts);
  for (let copy = 0; copy < copies; copy++) {
    const pages = new Pages(doc, type);
    draw(pages);
    pages.finish();
  }
  doc.end();

  const missing = [...type.missing];
  return {
    bytes: new Uint8Array(await written),
    missing: missing.slice(0, MISSING_SHOWN).join(' ') + (missing.length > MISSING_SHOWN ? ' …' : ''),
  };
}
