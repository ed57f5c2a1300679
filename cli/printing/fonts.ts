import { createRequire } from 'node:module';
import { create } from 'fontkit';
import { FONT_FILES } from '../../core/report/pdf/document.ts';
import type { FontFile } from '../../core/report/pdf/typeface.ts';
import type { Fonts } from '../../core/report/pdf/typesetter.ts';
import { DataError } from '../errors.ts';
import { readBytes } from '../files.ts';

const builtInFont = (file: string): FontFile => ({
  bytes: readBytes(createRequire(import.meta.url).resolve(file)),
});

function userFont(path: string): FontFile {
  const bytes = readBytes(path);
  try {
    const opened = create(bytes);
    // Windows keeps its East Asian fonts in collections.
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    // A damaged font, or one of coloured pictures, opens well and fails only when it is used.
    font.layout(' ');
    font.createSubset().encode();
    return font === opened ? { bytes } : { bytes, member: font.postscriptName! };
  } catch {
    throw new DataError(`${path} is not a font that a PDF can hold. Give --font a .ttf, .otf or .ttc file.`);
  }
}

export const loadFonts = (paths: string[] = []): Fonts => ({
  regular: builtInFont(FONT_FILES.regular),
  bold: builtInFont(FONT_FILES.bold),
  fallbacks: paths.map(userFont),
});
