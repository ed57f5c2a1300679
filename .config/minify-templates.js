import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';
import { gathered } from './gather.js';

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
