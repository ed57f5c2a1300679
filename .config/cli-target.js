// dartmgr, with yargs and pdfkit inside its own few files: Node loads those much faster than the packages' many.
import nodeResolve from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { leanPackages } from './lean-packages.js';
import { licences } from './licences.js';
import { stripTypes } from './strip-types.js';

const BUNDLED = /^(yargs|pdfkit|string-width)(\/|$)/;

/** Node parses every file that it loads, comments and all. */
const minify = () => ({
  name: 'minify',
  renderChunk: (code) => transform(code, { minify: true, format: 'cjs', target: 'node20' }),
});

/** Node loads CommonJS at once, where it waits on a thread for every ES module. */
const markAsCommonJs = () => ({
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
});

export default {
  input: 'cli/dartmgr.ts',
  output: { dir: 'dist/cli', format: 'cjs', banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : '') },
  external: (id, importer) =>
    /^[@a-z][^:]/.test(id) && !!importer && !importer.includes('node_modules') && !BUNDLED.test(id),
  // yargs' compiled TypeScript sets these off, harmlessly.
  onwarn: (warning, warn) => warning.message.includes('node_modules') || warn(warning),
  plugins: [
    leanPackages(),
    // yargs' own, later string-width takes three times as long to load as ours.
    nodeResolve({ exportConditions: ['node'], preferBuiltins: true, dedupe: ['string-width'] }),
    stripTypes(),
    minify(),
    markAsCommonJs(),
    licences(),
  ],
};
