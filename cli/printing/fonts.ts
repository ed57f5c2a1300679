import { createRequire } from 'node:module';
import type { Font } from 'fontkit';
import { FONT_FILES } from '../../core/report/pdf/document.ts';
import type { Fonts } from '../../core/report/pdf/typesetter.ts';
import { DataError } from '../errors.ts';
import { readBytes } from '../files.ts';

const builtInFont = (file: string): Buffer => readBytes(createRequire(import.meta.url).resolve(file));

async function userFont(path: string): Promise<Font> {
  const bytes = readBytes(path);
  const { create } = await import('fontkit');
  try {
    const opened = create(bytes);
    // Windows keeps its East Asian fonts in collections.
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    // A damaged font, or one of coloured pictures, opens well and fails only when it is used.
    font.layout(' ');
    font.createSubset().encode();
    return font;
  } catch {
    throw new DataError(`${path} is not a font that a PDF can hold. Give --font a .ttf, .otf or .ttc file.`);
  }
}

export const loadFonts = async (paths: string[] = []): Promise<Fonts> => ({
  regular: builtInFont(FONT_FILES.regular),
  bold: builtInFont(FONT_FILES.bold),
  others: await Promise.all(paths.map(userFont)),
});
