// Serves the site from its source. Each part is made in memory when first asked for, and again after a change.
import { extname } from 'node:path';
import { rollup } from 'rollup';
import { lastChange } from './.config/freshness.js';
import { languagePath, scriptPath, SCRIPTS, sitePages } from './.config/site.js';
import { ELEMENTS, FURTHER_LANGUAGES, languageFile, oneFile, TARGETS } from './rollup.config.mjs';

const SOURCES = ['core', 'components', 'site'];

async function bundle({ output, ...options }, pathOf) {
  const files = (await (await rollup(options)).generate(output)).output;
  return new Map(files.map(({ fileName, code, source }) => [pathOf(fileName), code ?? source]));
}

/** The first whose prefix fits an address makes its file. Minifying an element would take most of the wait. */
const PARTS = [
  ...ELEMENTS.map((tag) => ({
    prefix: scriptPath(tag),
    make: () => bundle(oneFile(tag, { draft: true }), () => scriptPath(tag)),
  })),
  ...FURTHER_LANGUAGES.flatMap((language) =>
    ELEMENTS.map((tag) => ({
      prefix: languagePath(language, tag),
      make: () => bundle(languageFile(language, tag), () => languagePath(language, tag)),
    })),
  ),
  {
    prefix: `${SCRIPTS}/darts-league/`,
    make: () => bundle(TARGETS['desk-scripts'], (name) => `${SCRIPTS}/darts-league/${name}`),
  },
  { prefix: 'scripts/', make: () => bundle(TARGETS['site-scripts'], (name) => `scripts/${name}`) },
  { prefix: 'live-client/', make: () => bundle(TARGETS['live-client'], (name) => `live-client/${name}`) },
  { prefix: 'print/', make: () => bundle(TARGETS.print, (name) => `print/${name}`) },
  // The real one would go on serving the first version that it saw.
  { prefix: 'service-worker.js', make: () => new Map([['service-worker.js', '']]) },
  { prefix: '', make: sitePages },
];

function filesOf(part) {
  const changed = lastChange(SOURCES);
  if (part.madeFor !== changed) Object.assign(part, { madeFor: changed, files: part.make() });
  return part.files;
}

async function serveFromSource(context, next) {
  const path = context.path.replace(/\/$/, '/index.html').slice(1);
  const files = await filesOf(PARTS.find(({ prefix }) => path.startsWith(prefix)));
  if (files.has(path)) Object.assign(context, { type: extname(path), body: Buffer.from(files.get(path)) });
  else if (files.has(`${path}/index.html`)) context.redirect(`/${path}/`);
  else await next();
}

export default { rootDir: 'site/static', injectWebSocket: false, middleware: [serveFromSource] };
