// Serves the built site, and builds it again when a page is asked for after the source has changed.
import { spawnSync } from 'node:child_process';
import { isStale } from './.config/freshness.js';
import { ELEMENTS } from './rollup.config.mjs';

function buildIfStale() {
  const stale = ELEMENTS.filter((tag) =>
    isStale(`dist/${tag}.js`, ['core', 'components/shared', `components/${tag}`]),
  );
  if (stale.length === 0 && !isStale('dist/site/service-worker.js', ['site', 'core', 'components'])) return;
  console.log('Building the site, which takes up to a minute…');
  spawnSync(process.execPath, ['.config/build.js', ...stale, 'site-scripts', 'print', 'site'], {
    stdio: 'inherit',
  });
}

buildIfStale();

export default {
  rootDir: 'dist/site',
  injectWebSocket: false,
  middleware: [
    (context, next) => {
      if (context.path.endsWith('/')) buildIfStale();
      // The real service worker would go on serving the first build that it saw.
      if (context.path !== '/service-worker.js') return next();
      Object.assign(context, { type: 'js', body: '' });
    },
  ],
};
