import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';

const FONT_PACKAGE = '@expo-google-fonts/roboto-condensed';
const fromPackage = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

/** Puts each font that the printing script names beside it, with the licence that must go with them. */
export const copyFonts = () => ({
  name: 'copy-fonts',
  generateBundle(_, { 'printing.js': { code } }) {
    const emit = (fileName, path) => this.emitFile({ type: 'asset', fileName, source: fromPackage(path) });
    for (const path of code.match(new RegExp(`${FONT_PACKAGE}/[\\w/]+\\.ttf`, 'g')))
      emit(basename(path), path);
    emit('font-licence.txt', `${FONT_PACKAGE}/LICENSE_FONT`);
  },
});
