// The Embed page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { ELEMENTS } from '../../rollup.config.mjs';
import { serve, whenReady } from '../support/browser.js';
import { progressOf, YAHTZEE } from '../support/games.js';
import { siteForTests } from '../support/site.js';

const site = siteForTests();

const field = (name) => `label:not([hidden]) [name=${name}]`;
const snippetOf = (page) => page.$eval('#snippet', (box) => box.textContent);
const isShown = (page, selector) => page.$eval(selector, (part) => part.checkVisibility());

const set = (page, name, value) =>
  page.$eval(
    field(name),
    (control, value) => {
      control.value = value;
      control.dispatchEvent(new Event('input', { bubbles: true }));
    },
    value,
  );

async function whenPreviewed(page) {
  await page.waitForSelector('#previews div > :defined');
  await whenReady(page);
}

async function paste(page, test, snippets) {
  const other = await serve();
  test.after(other.close);
  for (const [name, snippet] of Object.entries(snippets))
    other.add(`/${name}.html`, `<!doctype html><html lang="en"><meta charset="utf-8">${snippet}`);
  return async (name) => {
    await page.goto(`${other.origin}/${name}.html`);
    await whenReady(page);
    return page.$(YAHTZEE.tag);
  };
}

it('makes snippets that work on another site as previewed, each with its own game', async (test) => {
  const page = await site.visit('nl/embed/#yahtzee');
  await page.select(field('rules'), 'yatzy');
  await page.type(field('players'), 'Ann "A",<b>Bob');
  await set(page, 'surface', '#123456');
  await whenPreviewed(page);
  const seen = (game) => [
    game.rules,
    game.players,
    game.locale,
    game.style.getPropertyValue('--taproom-baize'),
    game.shadowRoot.textContent.includes('<b>Bob'),
  ];
  const expected = ['yatzy', 'Ann "A",<b>Bob', 'nl', '#123456', true];
  assert.deepEqual(await page.$eval(YAHTZEE.tag, seen), expected);
  await page.click('#copy');
  const first = await snippetOf(page);
  await page.click('#copy');

  const open = await paste(page, test, { first, second: await snippetOf(page) });
  const game = await open('first');
  assert.deepEqual(await game.evaluate(seen), expected);
  await YAHTZEE.makeMove(game);
  const played = await progressOf(game);
  assert.deepEqual((await progressOf(await open('second'))).dice, []);
  assert.deepEqual(await progressOf(await open('first')), played);
  await page.close();
});

it('previews every element in both themes, with choices that it accepts', async () => {
  const page = await site.visit('embed/');
  const tags = [];
  for (const choice of await page.$$('[name=element]')) {
    await choice.click();
    await whenPreviewed(page);
    const [light, dark] = await page.$$eval('#previews div > *', (all) =>
      all.map(({ localName, theme }) => ({ localName, theme })),
    );
    assert.deepEqual([light.theme, dark], ['light', { ...light, theme: 'dark' }]);
    assert.match(await snippetOf(page), new RegExp(`/${light.localName}.js".*\n<${light.localName} `));
    tags.push(light.localName);
    await page.evaluate(() =>
      addEventListener('taproom-error', ({ detail }) => reportError(new Error(detail.message))),
    );
    // With one preview in place of two. The layouts come from the game's own list, and are slow to deal.
    await page.select(field('theme'), 'light');
    for (const list of await page.$$('label:not([hidden]) select:not([name=layout], [name=lang])'))
      for (const value of await list.evaluate(({ options }) =>
        [...options].map(({ value }) => value).slice(1),
      )) {
        await list.select(value);
        await whenPreviewed(page);
      }
    await page.select(field('theme'), '');
  }
  assert.deepEqual(tags.sort(), ELEMENTS.toSorted());
  assert.deepEqual(page.errors, []);
  await page.close();
});

it('lists words, not codes', () => {
  for (const [folder, jokers] of Object.entries({ de: 'Freier Joker', nl: 'Vrije joker' })) {
    const text = readFileSync(`dist/site/${folder}/embed/index.html`, 'utf8');
    const labels = new Map(
      [...text.matchAll(/<option value="(.*?)".*?>(.*?)</g)].map((found) => found.slice(1)),
    );
    assert.equal(labels.get('free-joker'), jokers);
    for (const [value, label] of labels) assert.match(label, /^[\p{Lu}\d]/u, value);
  }
});

it('makes an accent readable in each theme, and warns of a pale table', async () => {
  const page = await site.visit('embed/#yahtzee');
  await whenPreviewed(page);
  await set(page, 'accent', '#1a3a8a');
  assert.match(await snippetOf(page), /--taproom-accent:light-dark\(#1a3a8a,#7[\da-f]{5}\)/);
  assert.equal(await isShown(page, '#shaded-accent'), true);
  await page.select(field('theme'), 'light');
  assert.match(await snippetOf(page), /--taproom-accent:#1a3a8a"/);
  assert.equal(await isShown(page, '#shaded-accent'), false);

  await set(page, 'surface', '#ffffff');
  assert.equal(await isShown(page, '#pale-surface'), true);
  await page.click('#darken');
  assert.equal(await isShown(page, '#pale-surface'), false);
  assert.match(await snippetOf(page), /--taproom-baize:#6\w6\w6\w;/);
  await page.click('#reset-colours');
  assert.doesNotMatch(await snippetOf(page), /--taproom/);
  await page.close();
});

it('keeps a link to score out of the snippet', async () => {
  const page = await site.visit('embed/#darts-live');
  assert.equal(await isShown(page, '#no-address'), true);
  await set(page, 'src', `${site.server.origin}/darts/#score-1.room.${'k'.repeat(32)}`);
  assert.equal(await isShown(page, '#score-link'), true);
  assert.doesNotMatch(await snippetOf(page), /score-/);
  await page.close();
});

it('agrees with the form that Back has filled in', async () => {
  const page = await site.visit('embed/#yahtzee');
  await page.click('[value=darts]');
  await page.type(field('season'), 'Autumn');
  await page.select(field('lang'), 'fr');
  await set(page, 'accent', '#1a3a8a');
  const withoutKey = (await snippetOf(page)).replace(/ storage-key=".*?"/, '');
  // A message throws a page out of the back/forward cache, so that it is loaded afresh.
  await page.evaluate(() => void (new BroadcastChannel('evict').onmessage = () => {}));
  await site.go(page, '');
  await page.evaluate(() => new BroadcastChannel('evict').postMessage(''));
  await page.goBack();
  assert.equal(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type), 'back_forward');
  await page.waitForFunction(
    (before) => document.getElementById('snippet').textContent.replace(/ storage-key=".*?"/, '') === before,
    {},
    withoutKey,
  );
  await page.close();
});
