// Real browsers on the built files, for the end-to-end tests and the benchmarks.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { CHROME_FLAGS, findBrowser } from '../../.config/browsers.js';
import { launchWebKit } from './webkit.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

export const launch = (browser = 'chrome') =>
  browser === 'webkit'
    ? launchWebKit(findBrowser(browser))
    : puppeteer.launch({
        browser,
        executablePath: findBrowser(browser),
        args: browser === 'chrome' ? CHROME_FLAGS : [],
        timeout: 120_000,
      });

/** Serves a folder on the loopback address. `add(path, body, headers)` serves one more file and gives its address. */
export async function serve(folder = 'dist', base = '/', { gzip = false } = {}) {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const fromDisk = async () =>
      path.startsWith(base) && readFile(join(folder, path.slice(base.length))).catch(() => null);
    const { body, headers } = added.get(path) ?? { body: await fromDisk() };
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      ...(gzip && { 'content-encoding': 'gzip' }),
      ...headers,
    });
    response.end(gzip ? gzipSync(body || '') : body || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    add(path, body, headers) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A plain page whose one element, written as in `<darts-501 players="Ann,Bob">`, fills the window. */
export function pageWith(startTag, lang = 'en') {
  const [, tag] = /^<([\w-]+)/.exec(startTag);
  return `<!doctype html><html lang="${lang}"><title>Test</title>
    <meta name="viewport" content="width=device-width"><style>body { margin: 0 } ${tag} { height: 100vh }</style>
    <script src="/${tag}.js"></script><main>${startTag}</${tag}></main>`;
}

/** Waits until every Taproom element on the page has its saved game back. */
export const whenReady = (page) =>
  page.evaluate(async () => {
    for (const element of document.querySelectorAll('*')) await element.ready;
  });

/** Opens an address with storage of its own. `page.errors` collects what the page throws. */
export async function openPage(
  browser,
  address,
  { width = 1024, height = 768, dark = false, touch = false } = {},
) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  await page.setViewport({ width, height, ...(touch && { hasTouch: true, isMobile: true }) });
  if (dark) await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await page.goto(address);
  await whenReady(page);
  return page;
}

/** What axe-core finds on the whole page. */
export async function accessibilityFaults(page) {
  await page.evaluate(await readFile('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
