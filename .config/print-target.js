// The site's printing module: pdfkit's browser build and core/report in one file, with the fonts beside it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import nodeResolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { leanPackages } from './lean-packages.js';
import { licences } from './licences.js';
import { stripTypes } from './strip-types.js';

const FONT_PACKAGE = '@expo-google-fonts/roboto-condensed';
const fromPackage = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

/** Copies each font that the code names, and the licence that must go with them. */
const copyFonts = () => ({
  name: 'copy-fonts',
  generateBundle(_, { 'index.js': { code } }) {
    const emit = (fileName, path) => this.emitFile({ type: 'asset', fileName, source: fromPackage(path) });
    for (const path of code.match(new RegExp(`${FONT_PACKAGE}/[\\w/]+\\.ttf`, 'g')))
      emit(basename(path), path);
    emit('font-licence.txt', `${FONT_PACKAGE}/LICENSE_FONT`);
  },
});

export default {
  input: 'site/print/index.ts',
  output: { dir: 'dist/site/print', format: 'es' },
  plugins: [
    leanPackages(),
    nodeResolve({ browser: true }),
    stripTypes(),
    terser({ ecma: 2022 }),
    copyFonts(),
    licences(),
  ],
};
