// What the service worker keeps, and how it is updated.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { catchFiles, press, shows } from '../support/desk.js';
import { DARTS, GAMES } from '../support/games.js';
import { BASE, serveSite, siteForTests, whenKeptOffline } from '../support/site.js';

const site = siteForTests();

const NOT_A_PLAYERS = /print|\.ttf|darts-league|darts-live|darts-standings|live-client|languages/;

async function serverFor(test) {
  const server = await serveSite();
  test.after(server.close);
  return server;
}

const keptMatching = async (page, pattern) => {
  const kept = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url.split('/games/')[1]);
  });
  return kept.filter((path) => pattern.test(path)).sort();
};

const whenKept = (page, path) =>
  page.waitForFunction(async (path) => !!(await caches.match(path)), { polling: 100 }, BASE + path);

it('can be installed as an app, which opens in its language', async () => {
  // Chrome installs nothing from a private window, which is what `visit` gives.
  const page = await site.browser.newPage();
  await site.go(page, 'de/');
  const browser = await page.createCDPSession();
  assert.deepEqual((await browser.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  assert.equal((await browser.send('Page.getAppManifest')).manifest.startUrl, `${site.server.root}de/`);
  await page.close();
});

it('fetches nothing for later while a first visit waits for its first input', async () => {
  const page = await (await site.browser.createBrowserContext()).newPage();
  await page.evaluateOnNewDocument(() => {
    // The page's patience never runs out.
    const { setTimeout } = window;
    window.setTimeout = (act, ms, ...rest) => (ms >= 3000 ? 0 : setTimeout(act, ms, ...rest));
    navigator.serviceWorker.register = async () => Promise.reject((window.hasRegistered = true));
  });
  await site.go(page, 'darts/');
  assert.equal(await page.evaluate(() => window.hasRegistered), undefined);
  await page.mouse.click(600, 20);
  await page.waitForFunction(() => window.hasRegistered);
  await page.close();
});

it('keeps the games and nothing more after one visit, and plays them with the server gone', async (test) => {
  const server = await serverFor(test);
  const page = await site.visit('', {}, server);
  await whenKeptOffline(page);
  server.close();
  assert.deepEqual(await keptMatching(page, NOT_A_PLAYERS), []);
  const paths = {
    yahtzee: 'yahtzee',
    darts: 'fr/darts/index.html?from=a-friend',
    mahjongg: 'de/mahjongg?a#b',
  };
  for (const game of GAMES) {
    await site.go(page, paths[game.name], server);
    await game.makeMove(await page.$(game.tag));
  }
  assert.equal(page.url(), `${server.root}de/mahjongg/?a#b`);
  await site.go(page, 'league/', server);
  await page.waitForSelector('::-p-text(Open it once with a connection)', { visible: true });
  await page.close();
});

it('keeps a language once it is used, and the printer once it has printed', async () => {
  const page = await site.visit('es/');
  await whenKeptOffline(page);
  await whenKept(page, 'embed/v1/languages/es/darts-501.js');
  assert.deepEqual(
    await keptMatching(page, NOT_A_PLAYERS),
    GAMES.map(({ tag }) => `embed/v1/languages/es/${tag}.js`).sort(),
  );
  await site.go(page, 'es/darts/');
  await DARTS.makeMove(await page.$(DARTS.tag));
  await catchFiles(page);
  await page.click('.more summary');
  await page.click('[data-print]');
  await whenKept(page, 'print/index.js');
  assert.equal((await keptMatching(page, /\.ttf/)).length, 2);
  assert.deepEqual(await keptMatching(page, /import|darts-league\.js/), []);
  await page.close();
});

it('holds an update back until the pages are closed, and then the desk still prints and imports offline', async (test) => {
  const server = await serverFor(test);
  const page = await site.visit('league/', {}, server);
  await whenKeptOffline(page);
  await whenKept(page, 'embed/v1/darts-league.js');
  await site.go(page, 'yahtzee/', server);
  server.add(`${BASE}icon.svg`, 'the next release');
  const worker = readFileSync('dist/site/service-worker.js', 'utf8');
  server.add(`${BASE}service-worker.js`, worker.replace(/hash: "/, '$&next'));
  const icon = (tab) => tab.evaluate(async () => (await fetch('../icon.svg')).text());

  await page.evaluate(async () => (window.registration = await navigator.serviceWorker.ready).update());
  await page.waitForFunction(() => window.registration.waiting, { timeout: 120_000 });
  assert.match(await icon(page), /<svg/);

  const later = await page.browserContext().newPage();
  await later.goto(server.add('/outside.html', '<!doctype html>'));
  await page.close();
  await later.waitForFunction(async () => (await caches.keys()).every((name) => name.includes('next')), {
    polling: 100,
  });
  server.close();
  await site.go(later, 'league/', server);
  assert.equal(await icon(later), 'the next release');
  const nextFile = await catchFiles(later);
  await press(later, 'Try the sample league', 'Weekly sheet');
  assert.equal((await nextFile()).bytes.toString('latin1', 0, 5), '%PDF-');
  await later.$eval('darts-league', (desk) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['winner,loser,darts\nAnn,Bob,21\n'], 'legs.csv'));
    desk.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await shows(later, 'Import: legs.csv');
  await later.close();
});
