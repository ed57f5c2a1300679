// Reads the built-in fonts, and cuts them down to the glyphs that a document uses. fontkit does this for any font,
// but loading it and decoding every outline took a sixth of a report's time. Here outlines are only copied.

/** Copied whole: the hinting that the outlines call on. */
const HINTING_TABLES = ['cvt ', 'fpgm', 'prep'];
/** The flags of one part of a composite glyph. */
const PART = { wideOffsets: 0x01, scale: 0x08, more: 0x20, xyScale: 0x40, matrix: 0x80 };

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const padded = (length: number): number => Math.ceil(length / 4) * 4;

/** Each part starts on a multiple of four. Gives the starts, and after them the end. */
function join(parts: Uint8Array[], from = 0): { bytes: Uint8Array; starts: number[] } {
  const starts = [from];
  for (const part of parts) starts.push(starts.at(-1)! + padded(part.length));
  const bytes = new Uint8Array(starts.at(-1)!);
  parts.forEach((part, index) => bytes.set(part, starts[index]));
  return { bytes, starts };
}

function fontFile(tables: Record<string, Uint8Array>): Uint8Array {
  const tags = Object.keys(tables).sort();
  const { bytes, starts } = join(
    tags.map((tag) => tables[tag]),
    12 + 16 * tags.length,
  );
  const view = viewOf(bytes);
  const levels = Math.floor(Math.log2(tags.length));
  [1, 0, tags.length, 16 << levels, levels, 16 * tags.length - (16 << levels)].forEach((word, index) =>
    view.setUint16(2 * index, word),
  );
  tags.forEach((tag, index) => {
    const entry = 12 + 16 * index;
    bytes.set(new TextEncoder().encode(tag), entry);
    view.setUint32(entry + 8, starts[index]);
    view.setUint32(entry + 12, tables[tag].length);
  });
  return bytes;
}

export class TrueType {
  readonly #tables: Record<string, Uint8Array> = {};
  readonly #views: Record<string, DataView> = {};
  readonly #glyphs = new Map<number, number>();

  constructor(bytes: Uint8Array) {
    const file = viewOf(bytes);
    for (let entry = 12; entry < 12 + 16 * file.getUint16(4); entry += 16) {
      const tag = String.fromCharCode(...bytes.subarray(entry, entry + 4));
      const start = file.getUint32(entry + 8);
      this.#tables[tag] = bytes.subarray(start, start + file.getUint32(entry + 12));
      this.#views[tag] = viewOf(this.#tables[tag]);
    }
    this.#readCharacterMap();
  }

  /** In the font's own units, under the names that fontkit gives them. */
  get metrics(): { unitsPerEm: number; ascent: number; descent: number; bbox: Record<string, number> } {
    const { head, hhea } = this.#views;
    const [minX, minY, maxX, maxY] = [36, 38, 40, 42].map((at) => head.getInt16(at));
    return {
      unitsPerEm: head.getUint16(18),
      ascent: hhea.getInt16(4),
      descent: hhea.getInt16(6),
      bbox: { minX, minY, maxX, maxY },
    };
  }

  /** 0 for a letter that the font lacks. */
  glyphOf(letter: string): number {
    return this.#glyphs.get(letter.codePointAt(0)!) ?? 0;
  }

  advanceOf(glyph: number): number {
    return this.#views.hmtx.getUint16(4 * Math.min(glyph, this.#views.hhea.getUint16(34) - 1));
  }

  /** A font file of these glyphs, numbered in this order, and after them the parts that they are made of. */
  subset(used: number[]): Uint8Array {
    const glyphs = [...used];
    const numberOf = (glyph: number): number =>
      glyphs.includes(glyph) ? glyphs.indexOf(glyph) : glyphs.push(glyph) - 1;
    const outlines: Uint8Array[] = [];
    for (const glyph of glyphs) outlines.push(this.#outline(glyph, numberOf));

    const { bytes: glyf, starts } = join(outlines);
    const [loca, hmtx] = [starts, glyphs].map(({ length }) => new Uint8Array(4 * length));
    starts.forEach((start, index) => viewOf(loca).setUint32(4 * index, start));
    glyphs.forEach((glyph, index) => {
      viewOf(hmtx).setUint16(4 * index, this.advanceOf(glyph));
      viewOf(hmtx).setInt16(4 * index + 2, this.#bearingOf(glyph));
    });
    const amended = (tag: string, at: number, value: number): Uint8Array => {
      const copy = new Uint8Array(this.#tables[tag]);
      viewOf(copy).setUint16(at, value);
      return copy;
    };
    return fontFile({
      ...Object.fromEntries(HINTING_TABLES.map((tag) => [tag, this.#tables[tag]])),
      // Its places are now 32 bits wide, and it has this many widths and glyphs.
      head: amended('head', 50, 1),
      hhea: amended('hhea', 34, glyphs.length),
      maxp: amended('maxp', 4, glyphs.length),
      glyf,
      loca,
      hmtx,
    });
  }

  /** The map of format 4, which holds the Basic Multilingual Plane as ranges. */
  #readCharacterMap(): void {
    const { cmap } = this.#views;
    const maps = Array.from({ length: cmap.getUint16(2) }, (_, index) => cmap.getUint32(8 + 8 * index));
    const map = maps.find((start) => cmap.getUint16(start) === 4)!;
    const listLength = cmap.getUint16(map + 6);
    for (let at = map + 14; at < map + 14 + listLength; at += 2) {
      const [firstAt, deltaAt, offsetAt] = [1, 2, 3].map((list) => at + 2 + list * listLength);
      const [first, last, delta, offset] = [firstAt, at, deltaAt, offsetAt].map((place) =>
        cmap.getUint16(place),
      );
      for (let code = first; code <= last; code++) {
        const base = offset ? cmap.getUint16(offsetAt + offset + 2 * (code - first)) : code;
        if (base || !offset) this.#glyphs.set(code, (base + delta) & 0xffff);
      }
    }
  }

  #bearingOf(glyph: number): number {
    const widths = this.#views.hhea.getUint16(34);
    return this.#views.hmtx.getInt16(glyph < widths ? 4 * glyph + 2 : 2 * (widths + glyph));
  }

  /** A composite glyph, such as a letter and its accent, names its parts by number. */
  #outline(glyph: number, renumber: (part: number) => number): Uint8Array {
    const { head, loca } = this.#views;
    const startOf = (index: number): number =>
      head.getUint16(50) ? loca.getUint32(4 * index) : 2 * loca.getUint16(2 * index);
    const outline = new Uint8Array(this.#tables.glyf.subarray(startOf(glyph), startOf(glyph + 1)));
    const view = viewOf(outline);
    for (let at = 10, more = outline.length > 0 && view.getInt16(0) < 0; more;) {
      const flags = view.getUint16(at);
      view.setUint16(at + 2, renumber(view.getUint16(at + 2)));
      const transform = flags & PART.scale ? 2 : flags & PART.xyScale ? 4 : flags & PART.matrix ? 8 : 0;
      at += (flags & PART.wideOffsets ? 8 : 6) + transform;
      more = (flags & PART.more) > 0;
    }
    return outline;
  }
}
