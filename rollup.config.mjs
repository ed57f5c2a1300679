import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import nodeResolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { copyFonts } from './.config/copy-fonts.js';
import { inlineWorkers } from './.config/inline-workers.js';
import { licences } from './.config/licences.js';

export const ELEMENTS = [
  'yahtzee-game',
  'darts-501',
  'mahjongg-board',
  'darts-standings',
  'darts-live',
  'darts-league',
];
const CORES = ['yahtzee', 'darts', 'season', 'mahjongg'];
const target = 'es2022';

const isPackage = (id) => !id.startsWith('.') && !isAbsolute(id) && !existsSync(id);

/** What the desk loads only when it is needed, from the folder beside its own script. */
const DESK_SCRIPTS = [
  'components/season/printing.ts',
  'components/darts-league/papers/publishing.ts',
  'components/darts-league/importing/importer.ts',
];

const deskScriptsIn = (folder) => ({
  name: 'desk-scripts',
  resolveId(source, importer = '') {
    if (!DESK_SCRIPTS.some((path) => resolve(path) === resolve(dirname(importer), source))) return null;
    return { id: `${folder}/${basename(source, '.ts')}.js`, external: true };
  },
});

const minifiers = () => [
  minifyTemplates({
    include: 'components/**',
    failOnError: true,
    // Inside svg`…`, a tag that loses its closing slash swallows its siblings.
    options: { minifyOptions: { keepClosingSlash: true } },
  }),
  // Only ASCII reads the same whatever charset the host page has, and no minifier escapes a tagged template.
  // The calls that replace them keep variables, which `iife` hides from the page.
  minify({ target, format: 'iife', supported: { 'template-literal': false } }),
  terser({ ecma: 2022, format: { comments: false, ascii_only: true } }),
];

/** The fonts' decompressor imports itself in a circle, which is not ours to mend. */
function unlessCircleInPackage(warning, warn) {
  const isCircle = warning.code === 'CIRCULAR_DEPENDENCY';
  if (!isCircle || !warning.ids.every((id) => id.includes('node_modules'))) warn(warning);
}

/** One script with everything inside, that runs with or without type="module". A draft is not minified. */
export const oneFile = (tag, { draft = false } = {}) => ({
  input: `components/${tag}/index.ts`,
  preserveEntrySignatures: false,
  output: { file: `dist/${tag}.js`, format: 'iife' },
  plugins: [
    deskScriptsIn('./darts-league'),
    nodeResolve({ browser: true }),
    inlineWorkers(),
    esbuild({ target }),
    !draft && [minifiers(), licences(`licences/${tag}.txt`)],
  ],
});

/** The languages that are no part of an element's own script. Each is a folder, with a file an element. */
export const FURTHER_LANGUAGES = readdirSync('components/languages');

/** Gives an element a further language. It runs before or after the element's script, with or without type="module". */
export const languageFile = (language, tag) => ({
  input: `components/languages/${language}/${tag}.ts`,
  output: { file: `dist/languages/${language}/${tag}.js`, format: 'iife' },
  plugins: [esbuild({ target, minify: true, charset: 'ascii' })],
});

/** Modules for Node and for bundlers, with packages left external. */
const modules = (input, output, plugins = []) => ({
  input,
  output: { format: 'es', hoistTransitiveImports: false, ...output },
  external: isPackage,
  plugins: [inlineWorkers(), esbuild({ target }), plugins],
});

/** Every build by name: `npm run build -- darts-501 cli` makes just those. */
export const TARGETS = {
  ...Object.fromEntries(ELEMENTS.map((tag) => [tag, oneFile(tag)])),
  ...Object.fromEntries(
    CORES.map((name) => [`core/${name}`, modules(`core/${name}/index.ts`, { file: `dist/core/${name}.js` })]),
  ),
  elements: modules(
    Object.fromEntries(ELEMENTS.map((tag) => [tag, `components/${tag}/index.ts`])),
    {
      dir: 'dist/elements',
    },
    [copyFonts()],
  ),
  languages: FURTHER_LANGUAGES.flatMap((language) => ELEMENTS.map((tag) => languageFile(language, tag))),
  'site-scripts': {
    input: readdirSync('site/scripts').map((name) => `site/scripts/${name}`),
    output: { dir: 'dist/site/scripts', format: 'es' },
    plugins: [nodeResolve({ browser: true }), esbuild({ target, minify: true })],
  },
  'live-client': {
    input: 'site/live/index.ts',
    output: { dir: 'dist/site/live-client', format: 'es' },
    plugins: [nodeResolve({ browser: true }), commonjs(), esbuild({ target, minify: true }), licences()],
  },
  'desk-scripts': {
    input: DESK_SCRIPTS,
    output: { dir: 'dist/darts-league', format: 'es' },
    onwarn: unlessCircleInPackage,
    plugins: [
      nodeResolve({ browser: true }),
      commonjs(),
      esbuild({ target, minify: true }),
      copyFonts(),
      licences(),
    ],
  },
  print: {
    input: 'site/print/index.ts',
    output: { dir: 'dist/site/print', format: 'es' },
    plugins: [
      deskScriptsIn('../embed/v1/darts-league'),
      nodeResolve({ browser: true }),
      esbuild({ target, minify: true }),
    ],
  },
  cli: modules('cli/dartmgr.ts', {
    dir: 'dist/cli',
    banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
  }),
};

export default Object.values(TARGETS).flat();
