// The built site, served from a sub-path as GitHub Pages serves it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { accessibilityFaults, launch, openPage, serve, whenReady } from '../support/browser.js';
import { GAMES } from '../support/games.js';

const BASE = '/club/games/';
const PAGES = ['', 'yahtzee/', 'darts/', 'mahjongg/', 'embed/', 'league/', 'live/'];

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve('dist/site', BASE)])));
after(async () => {
  await browser.close();
  server.close();
});

const visit = (path, options, { origin } = server) => openPage(browser, origin + BASE + path, options);
const whenKeptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 120_000 });

it('links only to files of its own, in every language', async () => {
  const pages = readdirSync('dist/site', { recursive: true }).filter((path) => path.endsWith('.html'));
  assert.equal(pages.length, 3 * PAGES.length);
  for (const path of pages)
    for (const [, link] of readFileSync(`dist/site/${path}`, 'utf8').matchAll(
      /<[^>]+ (?:href|src)="(.*?)"/g,
    )) {
      const address = new URL(link, server.origin + BASE + path.replaceAll('\\', '/'));
      assert.ok(address.href.startsWith(server.origin + BASE), `${link} in ${path}`);
      assert.equal((await fetch(address)).status, 200, `${link} in ${path}`);
    }
});

it('has pages that fit a phone and that axe finds nothing in, light and dark', async () => {
  for (const dark of [false, true]) {
    const page = await visit('', { width: 360, height: 640, dark });
    for (const path of PAGES) {
      await page.goto(server.origin + BASE + (dark ? 'de/' : '') + path);
      await whenReady(page);
      assert.deepEqual(await accessibilityFaults(page), [], path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
    }
    assert.deepEqual(page.errors, []);
    await page.close();
  }
});

it('can be played at 200% zoom in forced colours, with nothing off to the side', async () => {
  const page = await visit('');
  await page.setViewport({ width: 640, height: 360, deviceScaleFactor: 2 });
  const features = [{ name: 'forced-colors', value: 'active' }];
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  for (const path of PAGES) {
    await page.goto(server.origin + BASE + path);
    const game = GAMES.find(({ name }) => path === `${name}/`);
    await game?.makeMove(await page.$(game.tag));
    const seen = () => [matchMedia('(forced-colors)').matches, document.documentElement.scrollWidth];
    assert.deepEqual(await page.evaluate(seen), [true, 640], path);
  }
  await page.close();
});

it('can be installed as an app', async () => {
  // Chrome installs nothing from a private window, which is what openPage gives.
  const page = await browser.newPage();
  await page.goto(server.origin + BASE);
  await whenKeptOffline(page);
  const { installabilityErrors } = await (await page.createCDPSession()).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors, []);
  await page.close();
});

it('plays every game with the server gone, after one visit to the front page', async () => {
  const passing = await serve('dist/site', BASE);
  const page = await visit('', {}, passing);
  await whenKeptOffline(page).finally(passing.close);
  for (const game of GAMES) {
    await page.goto(`${passing.origin}${BASE}fr/${game.name}/index.html?from=a-friend`);
    await game.makeMove(await page.$(game.tag));
  }
  assert.equal(await page.evaluate(async () => (await fetch('../../print/index.js')).status), 200);
  await page.close();
});

it('holds an update back until the game’s page is closed', async (test) => {
  const changing = await serve('dist/site', BASE);
  test.after(changing.close);
  const page = await visit('yahtzee/', {}, changing);
  await whenKeptOffline(page);
  changing.add(`${BASE}site.css`, '/* the next release */');
  changing.add(
    `${BASE}service-worker.js`,
    readFileSync('dist/site/service-worker.js', 'utf8').replace(/hash: "/, '$&next'),
  );
  const styles = (tab) => tab.evaluate(async () => (await fetch('../site.css')).text());

  await page.evaluate(async () => (window.registration = await navigator.serviceWorker.ready).update());
  await page.waitForFunction(() => window.registration.waiting, { timeout: 120_000 });
  assert.match(await styles(page), /color-scheme/);

  const elsewhere = await page.browserContext().newPage();
  await elsewhere.goto(changing.add('/outside.html', '<!doctype html>'));
  await page.close();
  await elsewhere.waitForFunction(async () => (await caches.keys()).every((name) => name.includes('next')), {
    polling: 100,
  });
  await elsewhere.goto(`${changing.origin}${BASE}yahtzee/`);
  assert.equal(await styles(elsewhere), '/* the next release */');
  await elsewhere.close();
});

it('makes a snippet that works as pasted into another site', async (test) => {
  const page = await visit('embed/#yahtzee');
  await page.select('[name=rules]', 'yatzy');
  await page.type('[name=players]', 'Ann "A",<b>Bob');
  const preview = await page.$('#preview > *');
  await page.$eval('#table', (field) => {
    field.value = '#123456';
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
  assert.deepEqual(
    await preview.evaluate((game) => [
      game.rules,
      getComputedStyle(game).getPropertyValue('--taproom-baize'),
    ]),
    ['yatzy', '#123456'],
  );
  for (const width of [360, 768]) {
    await page.setViewport({ width, height: 1024 });
    const hidden = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    assert.deepEqual(await page.$eval('#snippet', hidden), [0, 0]);
  }
  const snippet = await page.$eval('#snippet', (box) => box.textContent);
  assert.equal(snippet.split('\n').length, 2);

  const other = await serve();
  test.after(other.close);
  await page.goto(other.add('/pasted.html', `<!doctype html>${snippet}`));
  await whenReady(page);
  const pasted = await page.$eval('yahtzee-game', (game) => [
    game.rules,
    game.players,
    game.style.getPropertyValue('--taproom-baize'),
    game.shadowRoot.textContent.includes('<b>Bob'),
  ]);
  assert.deepEqual(pasted, ['yatzy', 'Ann "A",<b>Bob', '#123456', true]);
  await page.close();
});

it('offers only choices that the games accept', async () => {
  const page = await visit('embed/');
  for (const { name } of GAMES) {
    await page.select('#game', name);
    for (const field of await page.$$('select[name]:enabled'))
      for (const value of await field.evaluate(({ options }) =>
        [...options].map((option) => option.value).reverse(),
      )) {
        await field.select(value);
        await whenReady(page);
        assert.equal(await page.$('#preview >>> .notice'), null, `${name}: ${value}`);
      }
  }
  await page.close();
});

it('loads the printer only when a PDF is asked for', async () => {
  const page = await visit('darts/');
  const hasLoadedPrinter = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('/print/')),
    );
  await page.click('[data-print=printReport]');
  await page.waitForSelector('.bar ::-p-text(nothing to print)');
  assert.equal(await hasLoadedPrinter(), false);

  await page.$eval('darts-501', (scorer) =>
    scorer.replaceWith(
      Object.assign(document.createElement('darts-501'), { season: 'Autumn', players: 'Ann,Bob' }),
    ),
  );
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    HTMLAnchorElement.prototype.click = () => {};
    window.saved = new Promise(
      (resolve) => (URL.createObjectURL = (blob) => (resolve(blob), createObjectURL(blob))),
    );
  });
  await page.click('[data-print=printSheet]');
  assert.equal(await page.evaluate(async () => (await window.saved).slice(0, 5).text()), '%PDF-');
  assert.equal(await hasLoadedPrinter(), true);
  await page.close();
});
