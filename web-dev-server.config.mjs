// Serves the built site, and builds it again when a page is asked for after the source has changed.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ELEMENTS } from './rollup.config.mjs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function buildIfStale() {
  const builtAt = changedAt('dist/site/service-worker.js');
  const hasChanged = (folder) =>
    readdirSync(folder, { recursive: true }).some((name) => changedAt(join(folder, name)) > builtAt);
  const stale = ELEMENTS.filter((tag) => ['core', 'components/shared', `components/${tag}`].some(hasChanged));
  if (stale.length === 0 && !hasChanged('site')) return;
  console.log('Building the site…');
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
