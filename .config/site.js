// Puts dist/site/ together, once Rollup has written the scripts.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { transform } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { ELEMENTS } from '../rollup.config.mjs';

export const { languagePath, SCRIPTS, scriptPath } = await tsImport('../site/games.ts', import.meta.url);

const SITE = 'dist/site';
const SERVICE_WORKER = 'service-worker.js';

function write(path, content) {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), content);
}

async function writeServiceWorker() {
  const paths = readdirSync(SITE, { recursive: true })
    .filter((path) => path !== SERVICE_WORKER && statSync(join(SITE, path)).isFile())
    .sort();
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(join(SITE, path)));
  const files = paths.map((path) => path.replaceAll(sep, '/').replace(/index\.html$/, ''));
  const define = { RELEASE: JSON.stringify({ hash: hash.digest('hex').slice(0, 16), files }) };
  const source = readFileSync('site/service-worker.ts', 'utf8');
  write(SERVICE_WORKER, (await transform(source, { loader: 'ts', format: 'iife', define })).code);
}

async function styleSheet(file) {
  const { code } = await transform(readFileSync(`site/styles/${file}`), { loader: 'css', minify: true });
  return [basename(file, '.css'), code];
}

/** The pages and what goes with them, by their paths in the site. */
export async function sitePages() {
  const { renderPages } = await tsImport('../site/pages/index.ts', import.meta.url);
  return renderPages(Object.fromEntries(await Promise.all(readdirSync('site/styles').map(styleSheet))));
}

export async function assembleSite() {
  for (const [path, content] of await sitePages()) write(path, content);
  for (const tag of ELEMENTS) write(scriptPath(tag), readFileSync(`dist/${tag}.js`));
  for (const folder of ['darts-league', 'languages', 'licences'])
    cpSync(`dist/${folder}`, join(SITE, SCRIPTS, folder), { recursive: true });
  cpSync('site/static', SITE, { recursive: true });
  await writeServiceWorker();
}
