// The Rollup plugins of our own.
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import nodeResolve from '@rollup/plugin-node-resolve';
import { transform, transformSync } from 'esbuild';
import { rollup } from 'rollup';
import { gathered } from './gather.js';

/** Strips the types. `tsc` checks them, in `npm run lint`. */
export const stripTypes = () => ({
  name: 'strip-types',
  async transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    return (await transform(source, { loader: 'ts', target: 'es2022', sourcefile: id })).code;
  },
});

/** Minifies Lit's templates. Styles go to esbuild, as the plugin's own minifier predates container queries. */
export const minifyTemplates = () => [
  // Inside svg`…`, a tag that loses its closing slash swallows its siblings.
  minifyLiterals({
    failOnError: true,
    options: { shouldMinifyCSS: () => false, minifyOptions: { keepClosingSlash: true } },
  }),
  {
    name: 'minify-styles',
    transform: (source) =>
      source.replace(/\bcss`([^`$\\]*)`/g, (_, styles) => {
        const { code } = transformSync(styles, { loader: 'css', minify: true, charset: 'utf8' });
        return `/* @__PURE__ */ css([${gathered('styles', JSON.stringify(code.trim()))}])`;
      }),
  },
];

export const isWorkerModule = (path) => path.endsWith('.worker.ts');

/**
 * A worker module exports one function. Folding its imports into that function's body lets the page both call
 * it and start a worker from its text, so a solver ships once and needs no second file.
 */
export async function selfContained(path) {
  const bundle = await rollup({ input: path, plugins: [nodeResolve(), stripTypes()] });
  const { output } = await bundle.generate({ format: 'es' });
  const body = output[0].code.replace(/export \{ (\S+) as default \};\s*$/, 'return $1();');
  if (body === output[0].code) throw new Error(`${path} must export one function, as its default.`);
  return `export default function () {\n${body}\n}`;
}

export const inlineWorkers = () => ({
  name: 'inline-workers',
  load: (id) => (isWorkerModule(id) ? selfContained(id) : null),
});
