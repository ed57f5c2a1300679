// One font on a document. pdfkit shapes and embeds it; fontkit tells which letters it has.
import { create, type Font } from 'fontkit';
import { greyColour } from './colour.ts';

export interface FontFile {
  bytes: Uint8Array;
  /** The PostScript name of the font, where the file is a collection of several. */
  member?: string;
}

export interface Ink {
  size: number;
  /** From 0 for black to 1 for white. */
  grey: number;
}

export class Typeface {
  readonly #doc: PDFKit.PDFDocument;
  readonly #name: string;
  readonly #font: Font;
  readonly #options: PDFKit.Mixins.TextOptions;

  /** pdfkit shapes a word at a time. With `shapeWhole` it takes them together, which keeps right-to-left words in order. */
  constructor(
    doc: PDFKit.PDFDocument,
    name: string,
    { bytes, member }: FontFile,
    { shapeWhole = false } = {},
  ) {
    this.#doc = doc.registerFont(name, bytes, member);
    this.#name = name;
    this.#font = create(bytes, member) as Font;
    this.#options = { lineBreak: false, baseline: 'alphabetic', features: shapeWhole ? [] : undefined };
  }

  has(letter: string): boolean {
    return this.#font.hasGlyphForCodePoint(letter.codePointAt(0)!);
  }

  width(text: string, size: number): number {
    return this.#doc.font(this.#name, size).widthOfString(text, this.#options);
  }

  draw(text: string, x: number, baseline: number, { size, grey }: Ink): void {
    this.#doc.font(this.#name, size).fillColor(greyColour(grey)).text(text, x, baseline, this.#options);
  }
}
