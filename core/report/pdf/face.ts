// The one file that reaches inside pdfkit. Its `text` shapes every word and sets up a graphics state for every
// call, which made the cells of a report cost several times as much as all else. Latin, Greek and Cyrillic need no
// shaping, so they are written here as bare text operators.
import type { Font } from 'fontkit';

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

function remembering<Value>(compute: (letter: string) => Value): (letter: string) => Value {
  const known = new Map<string, Value>();
  return (letter) => {
    if (!known.has(letter)) known.set(letter, compute(letter));
    return known.get(letter)!;
  };
}

const lettersOf = (font: Font): Face['has'] =>
  remembering((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)!));

/** pdfkit takes a font that fontkit has opened, though its types do not say so. */
const select = (doc: PDFKit.PDFDocument, font: Font): PDFKit.PDFDocument =>
  doc.font(font as unknown as string);

/** Sets one glyph for each letter. */
export function plainFace(doc: PDFKit.PDFDocument, font: Font): Face {
  const layout = (text: string): object => ({ glyphs: font.glyphsForString(text), positions: [] });
  const unshaped = Object.create(font, { layout: { value: layout } }) as Font;
  const embedded = (select(doc, unshaped) as unknown as { _font: EmbeddedFont })._font;
  const codeOf = remembering((letter) => embedded.encode(letter)[0].join(''));
  const widthOf = remembering((letter) => font.glyphsForString(letter)[0].advanceWidth / font.unitsPerEm);
  return {
    has: lettersOf(font),
    width(text) {
      let width = 0;
      for (const letter of text) width += widthOf(letter);
      return width;
    },
    draw(text, x, baseline, { size, grey }) {
      let codes = '';
      for (const letter of text) codes += codeOf(letter);
      doc.page.fonts[embedded.id] ??= embedded.ref();
      // pdfkit's y runs down the page, so the text matrix turns the letters upright again.
      const place = `1 0 0 -1 ${x.toFixed(2)} ${baseline.toFixed(2)} Tm`;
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
    has: lettersOf(font),
    width: remembering((text) => select(doc, font).fontSize(1).widthOfString(text, options())),
    draw(text, x, baseline, { size, grey }) {
      select(doc, font).fontSize(size).fillColor(greyColour(grey)).text(text, x, baseline, options());
    },
  };
}
