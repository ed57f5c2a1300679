import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launch, openPage, pageWith, serve, whenReady } from '../support/browser.js';

let browser, server, address;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
  address = server.add('/darts.html', pageWith('<darts-501 keys="page" players="Ann,Bob" start="101">'));
});
after(() => Promise.all([browser.close(), server.close()]));

const ask = (tab, question) => tab.$eval('darts-501', question);
const remaining = (tab) => ask(tab, (game) => game.state.sides.map((side) => side.remaining));

/** A change is noted in localStorage until it is stored. */
const whenStored = (tab) => tab.waitForFunction(() => !localStorage.length, { polling: 20 });

const whenItHasLegs = (tab, count) =>
  tab.waitForFunction(
    (legs) => JSON.parse(document.querySelector('darts-501').exportSeason()).games.length === legs,
    { polling: 50 },
    count,
  );

/** Types, with a space for Enter, and waits until it is stored. */
async function type(tab, keys) {
  await tab.bringToFront();
  await tab.keyboard.type(keys.replaceAll(' ', '\n'));
  await whenStored(tab);
}

async function anotherTab(first) {
  const tab = await first.browserContext().newPage();
  await tab.goto(address);
  await whenReady(tab);
  return tab;
}

async function reload(tab) {
  await tab.reload();
  await whenReady(tab);
}

const winners = (tab) =>
  ask(tab, (game) => JSON.parse(game.exportSeason()).games.map(({ winner }) => winner));
const notice = (tab) => ask(tab, (game) => game.shadowRoot.querySelector('.notice')?.textContent.trim());

test('two tabs that finish one leg alike record one game, and each next leg of their own', async () => {
  const first = await openPage(browser, address);
  await type(first, ' 61 ');
  const second = await anotherTab(first);
  for (const tab of [first, second]) await type(tab, '1 40 1');
  assert.deepEqual([await winners(second), await notice(second)], [[0], undefined]);

  for (const tab of [first, second]) await type(tab, ' 101 2');
  await reload(first);
  assert.deepEqual([await winners(first), await notice(second)], [[0, 1, 1], undefined]);
});

test('two tabs that finish one leg differently keep both endings, and say so', async () => {
  const first = await openPage(browser, address);
  await type(first, ' 61 ');
  const second = await anotherTab(first);
  await type(second, '1 ');
  await type(first, '2 ');
  await Promise.all([reload(first), reload(second)]);
  assert.deepEqual(
    [await remaining(first), await remaining(second)],
    [
      [40, 99],
      [40, 100],
    ],
  );

  await type(first, '40 1');
  await whenItHasLegs(second, 1);
  await type(second, '0 100 2');
  for (const tab of [first, second]) {
    await whenItHasLegs(tab, 2);
    assert.deepEqual(await winners(tab), [0, 1]);
  }
  assert.match(await notice(second), /Another tab recorded this leg too/);
});

test("a new game in a second tab leaves the first tab's leg, even once that tab is closed", async () => {
  const first = await openPage(browser, address);
  await type(first, ' 61 ');
  const second = await anotherTab(first);
  await ask(second, (game) => game.newGame());
  await type(second, '26 ');
  await reload(first);
  assert.deepEqual(await remaining(first), [40, 101]);

  await first.close();
  await type(second, '+5 ');
  await second.locator('darts-501 >>> button::-p-text(Resume)').click();
  assert.deepEqual(await remaining(second), [40, 101]);
});

test("a tab between two legs comes back to its own result, not to the other tab's leg", async () => {
  const first = await openPage(browser, address);
  const second = await anotherTab(first);
  await type(first, ' 61 1 40 1');
  await type(second, ' 26 ');
  await reload(first);
  assert.deepEqual(await remaining(first), [0, 100]);
});
