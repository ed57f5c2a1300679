import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import nodeResolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import cliTarget from './.config/cli-target.js';
import { compactMessages } from './.config/compact-messages.js';
import { gather } from './.config/gather.js';
import { inlineWorkers } from './.config/inline-workers.js';
import { licences } from './.config/licences.js';
import { minifyScript } from './.config/minify-script.js';
import { minifyTemplates } from './.config/minify-templates.js';
import printTarget from './.config/print-target.js';
import { stripTypes } from './.config/strip-types.js';

export const ELEMENTS = ['yahtzee-game', 'darts-501', 'mahjongg-board', 'darts-standings'];
const CORES = ['yahtzee', 'darts', 'season', 'mahjongg'];

const isPackage = (id) => !id.startsWith('.') && !isAbsolute(id) && !existsSync(id);

/** One script with everything inside, that runs with or without type="module". A draft is not minified. */
export function oneFile(tag, { draft = false } = {}) {
  const input = `components/${tag}/index.ts`;
  return {
    input,
    preserveEntrySignatures: false,
    output: { file: `dist/${tag}.js`, format: 'iife' },
    plugins: [
      nodeResolve({ browser: true }),
      !draft && compactMessages(input),
      inlineWorkers(),
      stripTypes(),
      !draft && [minifyTemplates(), gather(), minifyScript(), licences(`licences/${tag}.txt`)],
    ],
  };
}

/** Modules for Node and for bundlers, with packages left external. */
const modules = (input, output) => ({
  input,
  output: { format: 'es', hoistTransitiveImports: false, ...output },
  external: isPackage,
  plugins: [inlineWorkers(), stripTypes()],
});

/** Every build by name: `npm run build -- darts-501 cli` makes just those. */
export const TARGETS = {
  ...Object.fromEntries(ELEMENTS.map((tag) => [tag, oneFile(tag)])),
  ...Object.fromEntries(
    CORES.map((name) => [`core/${name}`, modules(`core/${name}/index.ts`, { file: `dist/core/${name}.js` })]),
  ),
  elements: modules(Object.fromEntries(ELEMENTS.map((tag) => [tag, `components/${tag}/index.ts`])), {
    dir: 'dist/elements',
  }),
  'site-scripts': {
    input: readdirSync('site/scripts').map((name) => `site/scripts/${name}`),
    output: { dir: 'dist/site/scripts', format: 'es' },
    plugins: [stripTypes(), terser()],
  },
  print: printTarget,
  cli: cliTarget,
};

export default Object.values(TARGETS);
