// The site's mahjongg page, by keyboard from load, with no click.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launch, openPage, serve } from '../support/browser.js';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve('dist/site')])));
after(async () => {
  await browser.close();
  server.close();
});

const openBoard = () => openPage(browser, `${server.origin}/mahjongg/`);
const whenShown = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) =>
      document.querySelector('mahjongg-board').shadowRoot.querySelector(selector)?.textContent.includes(text),
    {},
    selector,
    text,
  );

it('answers F1 to F6', async () => {
  const page = await openBoard();
  for (const [key, title] of Object.entries({ F1: 'Help', F2: 'Removed', F3: 'Set-up', F5: 'Statistics' })) {
    await page.keyboard.press(key);
    await whenShown(page, '#dialog-title', title);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => history.state === null);
  }
  await page.keyboard.down('Shift');
  await page.keyboard.press('!');
  await page.keyboard.up('Shift');
  await page.waitForFunction(() => document.querySelector('mahjongg-board').state.moves);
  for (const [key, answer] of Object.entries({ F4: 'Undone.', F6: 'Redone.' })) {
    await page.keyboard.press(key);
    await whenShown(page, '.message', answer);
  }
  assert.deepEqual(page.errors, []);
});

it('saves by S, a name and Enter', async () => {
  const page = await openBoard();
  await page.keyboard.type('sSunday\n');
  await whenShown(page, '.message', 'Saved: Sunday.');
  await page.keyboard.press('r');
  await whenShown(page, '.dialog', 'Sunday');
  assert.deepEqual(page.errors, []);
});
