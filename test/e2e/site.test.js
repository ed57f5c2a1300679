// What all of the site's pages share: links, the bar and the languages.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { FURTHER_LANGUAGES } from '../../rollup.config.mjs';
import { scriptsFor } from '../../site/games.ts';
import { LANGUAGES, TABLES } from '../../site/messages/index.ts';
import { accessibilityFaults } from '../support/browser.js';
import { catchFiles } from '../support/desk.js';
import { DARTS, GAMES, YAHTZEE } from '../support/games.js';
import { follow, LANGUAGE_FOLDERS, PAGES, siteForTests } from '../support/site.js';

const site = siteForTests();

const speak = (page, ...languages) =>
  page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'languages', { value }), languages);

it('links only to files of its own, and to no script twice, in every language', async () => {
  const { root } = site.server;
  const pages = readdirSync('dist/site', { recursive: true }).filter((path) => path.endsWith('.html'));
  assert.equal(pages.length, LANGUAGE_FOLDERS.length * PAGES.length);
  const addresses = new Set();
  for (const path of pages) {
    const text = readFileSync(`dist/site/${path}`, 'utf8');
    const scripts = text.match(/<script [^>]*src=.*?>/g);
    assert.deepEqual(scripts, [...new Set(scripts)], path);
    for (const [, link] of text.matchAll(/<[^>]+ (?:href|src)="(.*?)"/g))
      addresses.add(new URL(link, root + path.replaceAll('\\', '/')).href);
  }
  for (const address of addresses) {
    assert.ok(address.startsWith(root), address);
    assert.equal((await fetch(address)).status, 200, address);
  }
});

it('has every language of the elements, with the placeholders of the English', () => {
  const further = LANGUAGES.filter((language) => scriptsFor('darts-501', language).length > 1);
  assert.deepEqual(further.toSorted(), FURTHER_LANGUAGES);
  const placeholders = (table) =>
    Object.entries(table).map(([key, sentence]) => [key, new Set(sentence.match(/(?<=\{)\w+/g))]);
  for (const language of LANGUAGES) assert.deepEqual(placeholders(TABLES[language]), placeholders(TABLES.en));
});

it('has pages that fit a phone and that axe finds nothing in, light and dark', async () => {
  for (const dark of [false, true]) {
    const page = await site.visit('', { width: 360, height: 640, dark });
    for (const path of PAGES) {
      await site.go(page, (dark ? 'nl/' : '') + path);
      if (dark) await page.click('.languages summary');
      assert.deepEqual(await accessibilityFaults(page), [], path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
    }
    assert.deepEqual(page.errors, []);
    await page.close();
  }
});

it('can be played at 200% zoom in forced colours, with nothing off to the side', async () => {
  const page = await site.visit('');
  await page.setViewport({ width: 640, height: 360, deviceScaleFactor: 2 });
  const features = [{ name: 'forced-colors', value: 'active' }];
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  for (const path of PAGES) {
    await site.go(page, path);
    const game = GAMES.find(({ name }) => path === `${name}/`);
    await game?.makeMove(await page.$(game.tag));
    const seen = () => [matchMedia('(forced-colors)').matches, document.documentElement.scrollWidth];
    assert.deepEqual(await page.evaluate(seen), [true, 640], path);
  }
  await page.close();
});

it('gives a game all but the bar’s height upright, and all of it on its side', async () => {
  const page = await site.visit('');
  // The fullest bar: the darts page's, with the longest name on offer.
  await speak(page, 'nl');
  await site.go(page, 'fr/darts/');
  for (const [width, height, gameHeight] of [
    [320, 568, 524],
    [360, 640, 596],
    [420, 800, 756],
    [640, 320, 320],
    [930, 700, 656],
  ]) {
    await page.setViewport({ width, height });
    const seen = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
      document.querySelector('darts-501').offsetHeight,
    ]);
    assert.deepEqual(seen, [width, height, gameHeight]);
  }
  await page.close();
});

it('offers a German browser German on the first screen of every page, and keeps the link', async () => {
  const page = await site.visit('', { width: 360, height: 640 });
  await speak(page, 'pl', 'de-AT', 'en');
  for (const path of PAGES) {
    await site.go(page, path);
    const offer = await page.$('.offer ::-p-text(Deutsch)');
    assert.ok(await offer.isIntersectingViewport({ threshold: 1 }), path);
  }
  await site.go(page, 'embed/#mahjongg');
  await follow(page, '.offer');
  assert.equal(page.url(), `${site.server.root}de/embed/#mahjongg`);
  assert.equal(await page.$('.offer'), null);
  await page.close();
});

it('draws a Dutch page’s game in Dutch from the first, however slow its language is', async () => {
  const page = await site.visit('');
  await page.setRequestInterception(true);
  const gameArrived = page.waitForResponse((response) => response.url().endsWith('v1/yahtzee-game.js'));
  page.on('request', async (request) => {
    if (request.url().includes('/languages/')) await (await gameArrived).buffer();
    await request.continue();
  });
  await page.evaluateOnNewDocument(() =>
    customElements.whenDefined('yahtzee-game').then(() => {
      window.firstLocale = document.querySelector('yahtzee-game').locale;
    }),
  );
  await site.go(page, 'nl/yahtzee/');
  assert.equal(await page.evaluate(() => window.firstLocale), 'nl');
  await page.close();
});

it('closes a menu by Escape or a tap outside, and leaves the keys to the game', async () => {
  const page = await site.visit('yahtzee/');
  const game = await page.$(YAHTZEE.tag);
  await YAHTZEE.makeMove(game);
  const isOpen = () => page.$eval('.languages', ({ open }) => open);
  await page.focus('.languages summary');
  await page.keyboard.press('Enter');
  assert.equal(await isOpen(), true);
  await page.keyboard.press('Escape');
  assert.equal(await isOpen(), false);

  await page.click('.languages summary');
  await page.mouse.click(700, 20);
  assert.equal(await isOpen(), false);
  await page.click('.languages summary');
  await page.click('.languages summary');
  await page.evaluate(() => addEventListener('taproom-change', () => (window.hasRolled = true)));
  await page.keyboard.press(' ');
  await page.waitForFunction(() => window.hasRolled);
  assert.equal(await isOpen(), false);
  await page.close();
});

it('prints from the darts page’s menu, and loads the printer only then', async () => {
  const page = await site.visit('darts/', { width: 360, height: 640 });
  const print = async (job) => {
    await page.click('.more summary');
    await page.click(`[data-print=${job}]`);
  };
  const hasLoadedPrinter = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /print/.test(name)));
  await print('printReport');
  await page.waitForSelector('.bar ::-p-text(nothing to print)');
  assert.equal(await hasLoadedPrinter(), false);

  await DARTS.makeMove(await page.$(DARTS.tag));
  const nextFile = await catchFiles(page);
  await print('printSheet');
  assert.equal((await nextFile()).bytes.toString('latin1', 0, 5), '%PDF-');
  assert.equal(await hasLoadedPrinter(), true);
  await page.close();
});
