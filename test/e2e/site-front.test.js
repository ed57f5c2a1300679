// The front page, and what it tells of what the elements have stored.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { dateOf } from '../../core/mahjongg/days.ts';
import { seedOfDay } from '../../core/random.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { NO_HISTORY } from '../../core/yahtzee/history.ts';
import { accessibilityFaults, whenReady } from '../support/browser.js';
import { press, shows } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { inEveryBrowser } from '../support/every-browser.js';
import { GAMES, until, YAHTZEE } from '../support/games.js';
import { americanLeague, FIXTURE } from '../support/match-night.js';
import { follow, siteForTests } from '../support/site.js';

const site = siteForTests();

const PHONE = { width: 360, height: 640 };
const TODAY = seedOfDay(new Date());
const daysAgo = (days) => seedOfDay(dateOf(TODAY, -days));

const textOf = (page, selector) =>
  page.$eval(selector, ({ innerText }) => innerText.replace(/\s+/g, ' ').trim());

async function says(page, selector, pattern) {
  const matches = (selector, source) =>
    new RegExp(source).test(document.querySelector(selector).innerText.replace(/\s+/g, ' '));
  await page
    .waitForFunction(matches, { polling: 20 }, selector, pattern.source)
    .catch(async () => assert.match(await textOf(page, selector), pattern));
}

/** Puts these entries in the database, and gives all that is then there. */
const store = (page, entries = {}) =>
  page.evaluate(async (entries) => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('taproom');
    opening.onupgradeneeded = () => opening.result.createObjectStore('data');
    const database = await resultOf(opening);
    const data = database.transaction('data', 'readwrite').objectStore('data');
    for (const [key, value] of Object.entries(entries)) data.put(value, key);
    const all = await Promise.all([resultOf(data.getAllKeys()), resultOf(data.getAll())]);
    database.close();
    return all;
  }, entries);

const placesOf = (page) =>
  page.$$eval('main a, h2, footer', (parts) => parts.map((part) => part.getBoundingClientRect().y + scrollY));

it('stores nothing for a stranger, and leads everywhere with no script', async () => {
  const page = await site.visit('', PHONE);
  assert.deepEqual(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length]), [
    [],
    0,
  ]);
  await page.setJavaScriptEnabled(false);
  await page.reload();
  assert.match(
    await textOf(page, 'main'),
    /need JavaScript.* Deal of the day.* Start a league.* Make your snippet/,
  );
  assert.doesNotMatch(await textOf(page, 'main'), /Continue|Open the desk/);
  await page.close();
});

it('shows each game in hand on coming Back, with nothing moved', async () => {
  const page = await site.visit('', PHONE);
  const places = await placesOf(page);
  const expected = {
    yahtzee: /Turn 1 of 13 0 points Continue/,
    darts: /501 under way Player 1: 441 · Player 2: 501 Continue/,
    mahjongg: /\d+ of \d+ tiles left Continue/,
  };
  for (const { name, tag, makeMove } of GAMES) {
    await follow(page, `#${name}`);
    await makeMove(await page.$(tag));
    await page.goBack();
    await says(page, `#${name}`, expected[name]);
  }
  assert.deepEqual(await placesOf(page), places);
  assert.deepEqual(page.errors, []);
  await page.close();
});

it('leads to today’s three games', async () => {
  const page = await site.visit('');
  await follow(page, '#dailyGame');
  await YAHTZEE.makeMove(await page.$(YAHTZEE.tag));
  await page.waitForSelector('yahtzee-game >>> ::-p-text(Game of the day)');
  await eventually(async () => (await store(page))[1].some(({ setup }) => setup?.seed === TODAY));
  for (const [link, title] of Object.entries({
    dailyDeal: 'Deal of the day',
    dailyPuzzle: 'Puzzle of the day',
  })) {
    await site.go(page, '');
    await follow(page, `#${link}`);
    await page.waitForSelector(`mahjongg-board >>> [part~=status] ::-p-text(${title})`);
  }
  await page.close();
});

it('tells what is done, the streaks and a match night, and leaves even damaged data as it is', async () => {
  const page = await site.visit('', { ...PHONE, dark: true });
  const places = await placesOf(page);
  const result = (day) => ({
    id: `1-${day}-0`,
    started: dateOf(day).getTime(),
    rules: 'classic',
    name: '',
    score: 251,
    source: 'fixed',
    helped: false,
  });
  const stored = await store(page, {
    'yahtzee/history': { ...NO_HISTORY, results: [3, 1, 0].map(daysAgo).map(result) },
    'mahjongg/progress': { version: 1, daysOnTime: [3, 2, 1].map(daysAgo), puzzles: [TODAY] },
    'season/league': serialiseSeason(americanLeague()).replace('Made-up Valley', '<b>Valley'),
    'night/game/darts-501/darts-501': {
      version: 1,
      season: 'season/league',
      fixture: FIXTURE,
      isOpen: true,
      orders: {},
    },
    'season/damaged': '{"type":',
    'game/yahtzee-game/yahtzee-game': { version: 99 },
  });
  await page.reload();
  await says(page, '#dailyGame', /✓ 251 points · 2-day streak/);
  await says(page, '#dailyDeal', /Still to play · 3-day streak/);
  await says(page, '#dailyPuzzle', /✓ Solved · 1-day streak/);
  await says(page, '#darts', /Match night Crown & Anchor 0–0 Ferry Arrows Continue/);
  await says(page, '#league', /Open the desk <b>Valley League 2026/);
  await says(page, '#yahtzee', /Alone, with friends/);
  assert.deepEqual(await placesOf(page), places);
  assert.deepEqual(await store(page), stored);
  assert.deepEqual(await accessibilityFaults(page), []);
  assert.deepEqual(page.errors, []);
  await page.close();
});

it('shows a league that was made in another tab, with the results that its desk is chasing', async () => {
  const front = await site.visit('');
  const desk = await front.browserContext().newPage();
  await site.go(desk, 'league/');
  await press(desk, 'Try the sample league');
  await shows(desk, 'Results outstanding');
  const count = await desk.$eval('darts-league >>> .urgent .count', ({ textContent }) => textContent);
  await front.bringToFront();
  await says(
    front,
    '#league',
    new RegExp(`\\(made up\\) ${count} results? outstanding · Next: .* 1\\. .* points`),
  );
  await says(front, '.to-league', new RegExp(`League ${count}`));
  await front.browserContext().close();
});

inEveryBrowser('the front page', ({ visit, host }) => {
  it('leaves a first game its storage, and then offers to continue it', async () => {
    const front = `${host().origin}/site/`;
    const page = await visit(front);
    await page.goto(`${front}yahtzee/`);
    await whenReady(page);
    await YAHTZEE.makeMove(await page.$(YAHTZEE.tag));
    const heightLeft = (game) => innerHeight - game.shadowRoot.querySelector('[part=frame]').offsetHeight;
    assert.equal(await page.$eval(YAHTZEE.tag, heightLeft), 44);
    await page.goto(front);
    await until(await page.$('#yahtzee'), (card) => card.innerText.includes('Continue'));
  });
});
