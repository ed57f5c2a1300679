// The one file that reaches inside pdfkit. Its `text` shapes every word and sets up a graphics state for every
// call, which made the cells of a report cost several times as much as all else. Latin, Greek and Cyrillic need no
// shaping, so they are written here as bare text operators.
import type { Font } from 'fontkit';
import { TrueType } from './truetype.ts';

interface EmbeddedFont {
  id: string;
  ref(): unknown;
  encode(text: string): [codes: string[], positions: unknown];
}

export interface Ink {
  size: number;
  /** From 0 for black to 1 for white. */
  grey: number;
}

/** A font on a document. */
export interface Face {
  has(letter: string): boolean;
  /** At a size of one point. */
  width(text: string): number;
  draw(text: string, x: number, baseline: number, ink: Ink): void;
}

export const greyColour = (grey: number): [number, number, number] => [grey * 255, grey * 255, grey * 255];

/** A place or a size, as a PDF operator takes them. */
export const operands = (x: number, y: number): string =>
  `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => known.get(text) ?? known.set(text, compute(text)).get(text)!;
}

/** pdfkit takes a font that is already open, though its types do not say so. */
const select = (doc: PDFKit.PDFDocument, font: object): PDFKit.PDFDocument =>
  doc.font(font as unknown as string);

/** As much of a fontkit font as pdfkit needs in order to embed one. */
function embeddable(font: TrueType, postscriptName: string): object {
  const used = [0];
  const glyph = (id: number, codePoints: number[] = []): object => ({
    id,
    codePoints,
    advanceWidth: font.advanceOf(id),
  });
  return {
    ...font.metrics,
    postscriptName,
    italicAngle: 0,
    post: {},
    head: { macStyle: {} },
    getGlyph: glyph,
    layout: (letter: string) => ({
      glyphs: [glyph(font.glyphOf(letter), [letter.codePointAt(0)!])],
      positions: [],
    }),
    // Each letter is encoded once, so two that share a glyph still read back as themselves.
    createSubset: () => ({
      includeGlyph: (id: number) => used.push(id) - 1,
      encode: () => font.subset(used),
    }),
  };
}

/** Sets one glyph for each letter of a built-in font. */
export function plainFace(doc: PDFKit.PDFDocument, file: Uint8Array, name: string): Face {
  const font = new TrueType(file);
  const { unitsPerEm } = font.metrics;
  const embedded = (select(doc, embeddable(font, name)) as unknown as { _font: EmbeddedFont })._font;
  const codeOf = remembering((letter) => embedded.encode(letter)[0][0]);
  const widthOf = remembering((letter) => font.advanceOf(font.glyphOf(letter)) / unitsPerEm);
  return {
    has: (letter) => font.glyphOf(letter) > 0,
    width: remembering((text) => {
      let width = 0;
      for (const letter of text) width += widthOf(letter);
      return width;
    }),
    draw(text, x, baseline, { size, grey }) {
      let codes = '';
      for (const letter of text) codes += codeOf(letter);
      doc.page.fonts[embedded.id] ??= embedded.ref();
      // pdfkit's y runs down the page, so the text matrix turns the letters upright again.
      const place = `1 0 0 -1 ${operands(x, baseline)} Tm`;
      doc.addContent(`BT ${grey} g /${embedded.id} ${size} Tf ${place} <${codes}> Tj ET`);
    },
  };
}

/** Leaves the script's joining and direction to pdfkit. */
export function shapedFace(doc: PDFKit.PDFDocument, font: Font): Face {
  // Given a list of features, pdfkit shapes the text whole, which keeps right-to-left words in their order.
  const options = (): PDFKit.Mixins.TextOptions => ({
    features: [],
    lineBreak: false,
    baseline: 'alphabetic',
  });
  return {
    has: (letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)!),
    width: remembering((text) => select(doc, font).fontSize(1).widthOfString(text, options())),
    draw(text, x, baseline, { size, grey }) {
      select(doc, font).fontSize(size).fillColor(greyColour(grey)).text(text, x, baseline, options());
    },
  };
}
