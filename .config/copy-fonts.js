import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const FONT_PACKAGE = '@expo-google-fonts/roboto-condensed';
const fromPackage = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

/** Puts each font that the printing script names beside it, with the licence that must go with them. */
export const copyFonts = () => ({
  name: 'copy-fonts',
  generateBundle(_, bundle) {
    const { code } = Object.values(bundle).find(({ name }) => name === 'printing');
    const emit = (fileName, path) => this.emitFile({ type: 'asset', fileName, source: fromPackage(path) });
    for (const [file, weight] of code.matchAll(/RobotoCondensed_(\w+)\.ttf/g))
      emit(file, `${FONT_PACKAGE}/${weight}/${file}`);
    emit('font-licence.txt', `${FONT_PACKAGE}/LICENSE_FONT`);
  },
});
