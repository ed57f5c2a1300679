import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { FONT_FILES } from '../../core/report/pdf/document.ts';
import type { Fonts } from '../../core/report/pdf/typesetter.ts';
import { DataError } from '../errors.ts';
import { readBytes } from '../files.ts';

/** Of a collection, which is how Windows keeps its East Asian fonts, the first. */
function openFont(bytes: Buffer): Font {
  const opened = create(bytes);
  return 'fonts' in opened ? opened.fonts[0] : opened;
}

function userFont(path: string): Font {
  const bytes = readBytes(path);
  try {
    const font = openFont(bytes);
    // A damaged font, or one of coloured pictures, opens well and fails only when it is embedded.
    font.hasGlyphForCodePoint(0x20);
    font.createSubset().encode();
    return font;
  } catch {
    throw new DataError(`${path} is not a font that a PDF can hold. Give --font a .ttf, .otf or .ttc file.`);
  }
}

export function loadFonts(paths: string[] = []): Fonts {
  const builtIn = (file: string): Font => openFont(readBytes(createRequire(import.meta.url).resolve(file)));
  return {
    regular: builtIn(FONT_FILES.regular),
    bold: builtIn(FONT_FILES.bold),
    others: paths.map(userFont),
  };
}
