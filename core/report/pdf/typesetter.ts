// Measures, wraps and draws text, each letter in the first font that has it.
import { sum } from '../../sum.ts';
import { Typeface, type FontFile } from './typeface.ts';

export interface Fonts {
  /** The two `FONT_FILES`. */
  regular: FontFile;
  bold: FontFile;
  /** For the letters that those two lack. */
  fallbacks: FontFile[];
}

export interface Style {
  size: number;
  bold?: boolean;
  /** From 0 for black, the default, to 1 for white. */
  grey?: number;
  /** Which part of the text stands at x. The left by default. */
  align?: 'left' | 'centre' | 'right';
}

interface Run {
  face: Typeface;
  text: string;
}

/** Most text is this, which the built-in fonts have whole. */
const ASCII = /^[ -~]+$/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** A letter with its accents, so that a line never breaks between them. */
const LETTER = /\P{M}\p{M}*|\p{M}+/gu;
const SHARE_BEFORE_X = { left: 0, centre: 0.5, right: 1 };
const STAND_IN = '?';

export class Typesetter {
  /** The letters that no font had. */
  readonly missing = new Set<string>();
  readonly #regular: Typeface;
  readonly #bold: Typeface;
  readonly #fallbacks: Typeface[];

  constructor(doc: PDFKit.PDFDocument, fonts: Fonts) {
    this.#regular = new Typeface(doc, 'regular', fonts.regular);
    this.#bold = new Typeface(doc, 'bold', fonts.bold);
    this.#fallbacks = fonts.fallbacks.map(
      (file, index) => new Typeface(doc, `fallback ${index}`, file, { shapeWhole: true }),
    );
  }

  width(text: string, style: Style): number {
    return sum(this.#runs(text, style).map((run) => run.face.width(run.text, style.size)));
  }

  draw(text: string, x: number, baseline: number, style: Style): void {
    const { size, grey = 0, align = 'left' } = style;
    if (align !== 'left') x -= this.width(text, style) * SHARE_BEFORE_X[align];
    for (const run of this.#runs(text, style)) {
      run.face.draw(run.text, x, baseline, { size, grey });
      x += run.face.width(run.text, size);
    }
  }

  /** Breaks at spaces; a word wider than a line, at its hyphens or else anywhere. Text past `most` lines is cut. */
  wrap(text: string, width: number, style: Style, most = Infinity): string[] {
    if (this.width(text, style) <= width) return [text];
    const lines = [''];
    let used = 0;
    const add = (piece: string, gap: string): void => {
      const needed = this.width(gap + piece, style);
      if (used && used + needed > width) {
        lines.push(piece);
        used = this.width(piece, style);
      } else {
        lines[lines.length - 1] += used ? gap + piece : piece;
        used += needed;
      }
    };
    const fits = (piece: string): boolean => this.width(piece, style) <= width;
    const partsOf = (word: string): string[] =>
      fits(word) ? [word] : word.split(/(?<=-)/).flatMap((part) => (fits(part) ? part : part.match(LETTER)!));
    for (const word of text.split(' '))
      partsOf(word).forEach((part, index) => add(part, used && !index ? ' ' : ''));
    return lines.length > most
      ? [...lines.slice(0, most - 1), this.#cut(lines[most - 1], width, style)]
      : lines;
  }

  /** One line, ending in an ellipsis if the text is too long. */
  fit(text: string, width: number, style: Style): string {
    return this.width(text, style) <= width ? text : this.#cut(text, width, style);
  }

  #cut(text: string, width: number, style: Style): string {
    let kept = '';
    for (const letter of text.match(LETTER) ?? []) {
      if (this.width(`${kept}${letter}…`, style) > width) break;
      kept += letter;
    }
    return `${kept.trimEnd()}…`;
  }

  #own({ bold }: Style): Typeface {
    return bold ? this.#bold : this.#regular;
  }

  #runs(text: string, style: Style): Run[] {
    const own = this.#own(style);
    if (ASCII.test(text)) return [{ face: own, text }];

    const runs: Run[] = [];
    for (const letter of text.normalize().replace(/[\p{Cc}\s]/gu, ' ')) {
      const last = runs.at(-1);
      const shaping = last && last.face !== own;
      if (INVISIBLE.test(letter) && !(shaping && last.face.has(letter))) continue;
      const face = [
        ...(shaping && /\p{M}|\p{Cf}/u.test(letter) ? [last.face] : []),
        own,
        ...this.#fallbacks,
      ].find((candidate) => candidate.has(letter));
      if (!face) this.missing.add(letter);
      append(runs, { face: face ?? own, text: face ? letter : STAND_IN });
    }
    return runs;
  }
}

/** A space between two words of another script joins their run, so that the shaper sees the whole name. */
function append(runs: Run[], run: Run): void {
  if (runs.at(-1)?.text === ' ' && runs.at(-2)?.face === run.face) run.text = runs.pop()!.text + run.text;
  const last = runs.at(-1);
  if (last?.face === run.face) last.text += run.text;
  else runs.push(run);
}
