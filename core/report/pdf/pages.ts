// The pages of one copy: margins, the place that the next thing goes, rules, headings and page numbers.
import type { Header } from '../content/publication.ts';
import { wordsIn } from '../content/words.ts';
import { GREY, greyColour } from './colour.ts';
import type { Style, Typesetter } from './typesetter.ts';

export const NOTE: Style = { size: 7.5, grey: GREY.quiet };
/** Between two things side by side, and between one section and the next. */
export const GAP = 16;

const MARGIN = 38;
const FOOTER_HEIGHT = 14;
const NOTE_LINE = 9.5;

/** A strip of the page, top to bottom. */
export interface Lane {
  x: number;
  width: number;
}

export interface Box extends Lane {
  y: number;
  height: number;
}

/** Something measured, to be drawn once there is room for it. */
export interface Piece {
  height: number;
  draw(x: number, y: number): void;
}

export const divide = ({ x, width }: Lane, count: number, gap = GAP): Lane[] => {
  const each = (width - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, index) => ({ x: x + index * (each + gap), width: each }));
};

export class Pages implements Lane {
  readonly doc: PDFKit.PDFDocument;
  readonly type: Typesetter;
  readonly x = MARGIN;
  readonly top = MARGIN;
  readonly width: number;
  readonly bottom: number;
  /** The top of what is still free. */
  y = MARGIN;
  /** The language of the latest header. */
  t = wordsIn();
  /** One for each page so far. */
  readonly #footers = [''];

  constructor(doc: PDFKit.PDFDocument, type: Typesetter) {
    this.doc = doc.addPage();
    this.type = type;
    this.width = doc.page.width - 2 * MARGIN;
    this.bottom = doc.page.height - MARGIN - FOOTER_HEIGHT;
  }

  get room(): number {
    return this.bottom - this.y;
  }

  newPage(): void {
    this.doc.addPage();
    this.#footers.push(this.#footers.at(-1)!);
    this.y = MARGIN;
  }

  /** Turns the page unless this much is free. */
  makeRoom(height: number): void {
    if (height > this.room && this.y > MARGIN) this.newPage();
  }

  /** Draws a piece at the left margin, and moves below it. */
  place(piece: Piece): void {
    piece.draw(this.x, this.y);
    this.y += piece.height;
  }

  line(x1: number, y1: number, x2: number, y2: number, weight: number, grey = 0): void {
    this.doc.lineWidth(weight).moveTo(x1, y1).lineTo(x2, y2).stroke(greyColour(grey));
  }

  rule({ x, width }: Lane, y: number, weight: number, grey = 0): void {
    this.line(x, y, x + width, y, weight, grey);
  }

  dashes({ x, width }: Lane, y: number): void {
    this.doc.save().dash(3, { space: 2 });
    this.line(x, y, x + width, y, 0.9);
    this.doc.restore();
  }

  shade({ x, y, width, height }: Box, grey = GREY.tint): void {
    this.doc.rect(x, y, width, height).fill(greyColour(grey));
  }

  frame({ x, y, width, height }: Box, weight = 1): void {
    this.doc.lineWidth(weight).rect(x, y, width, height).stroke('black');
  }

  /** Wrapped text. */
  paragraph(text: string, width: number, style: Style, leading: number, most?: number): Piece {
    const lines = text ? this.type.wrap(text, width, style, most) : [];
    return {
      height: lines.length * leading,
      draw: (x, y) =>
        lines.forEach((line, i) => this.type.draw(line, x, y + style.size * 0.8 + i * leading, style)),
    };
  }

  /** A minor one stands under a banner, or among many on one page. */
  heading(title: string, width: number, note = '', isMinor = false): Piece {
    const size = isMinor ? 10.5 : 12.5;
    const head = this.paragraph(title, width, { size, bold: true }, size * 1.2, 3);
    const rest = this.paragraph(note, width, NOTE, NOTE_LINE, 4);
    return {
      height: head.height + rest.height + 1,
      draw(x, y) {
        head.draw(x, y);
        rest.draw(x, y + head.height);
      },
    };
  }

  /** White on black across the page, over several tables. */
  banner(title: string): Piece {
    const style = { size: 9.5, bold: true, grey: 1 };
    return {
      height: title ? 20 : 0,
      draw: (x, y) => {
        if (!title) return;
        this.shade({ x, y, width: this.width, height: 14 }, 0);
        this.type.draw(this.type.fit(title.toUpperCase(), this.width - 10, style), x + 5, y + 10.4, style);
      },
    };
  }

  /** Starts a page, and names it and those after it at their foot. The first also names the document. */
  drawHeader({ locale, overline, title, subtitle }: Header, width = this.width): void {
    if (this.y > MARGIN) this.newPage();
    this.t = wordsIn(locale);
    this.#footers.splice(-1, 1, `${title} · ${overline}`);
    this.doc.info.Title ??= this.#footers[0];
    const size = [28, 22].find((size) => this.type.width(title, { size, bold: true }) <= width) ?? 17;
    this.place(
      this.paragraph(overline.toUpperCase(), width, { size: 9, bold: true, grey: GREY.quiet }, 12, 1),
    );
    this.place(this.paragraph(title, width, { size, bold: true }, size * 1.12, 3));
    this.place(this.paragraph(subtitle, width, { size: 10 }, 12.5, 3));
    this.rule({ x: this.x, width }, this.y + 3, 2.5);
    this.y += 14;
  }

  /** Numbers this copy's pages and lets them go. */
  finish(): void {
    const { start, count } = this.doc.bufferedPageRange();
    const baseline = this.bottom + FOOTER_HEIGHT + 6;
    for (let page = 0; page < count; page++) {
      this.doc.switchToPage(start + page);
      this.rule(this, baseline - 10, 0.4, GREY.line);
      this.type.draw(this.type.fit(this.#footers[page], this.width - 70, NOTE), this.x, baseline, NOTE);
      this.type.draw(this.t('pageNumber', { page: page + 1, pages: count }), this.x + this.width, baseline, {
        ...NOTE,
        align: 'right',
      });
    }
    this.doc.flushPages();
  }
}
