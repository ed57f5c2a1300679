// A phone's Back button, on the built site.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launch, openPage, serve, whenReady } from '../support/browser.js';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve('dist/site')])));
after(async () => {
  await browser.close();
  server.close();
});

/** The game's page, reached from the front page, with a dialog open. */
async function withDialogOpen() {
  const page = await openPage(browser, `${server.origin}/`);
  await page.goto(`${server.origin}/mahjongg/`);
  await whenReady(page);
  await page.keyboard.press('F1');
  await page.waitForFunction(() => history.state === 'dialog');
  return page;
}

const whenClosed = (page) => page.waitForSelector('mahjongg-board >>> [part~=dialog]', { hidden: true });
const whenAt = (page, path) => page.waitForFunction((path) => location.pathname === path, {}, path);

it('closes a dialog, and only then leaves the page', async () => {
  const page = await withDialogOpen();
  await page.goBack();
  await whenClosed(page);
  assert.equal(new URL(page.url()).pathname, '/mahjongg/');
  await page.goBack();
  await whenAt(page, '/');
});

it('leaves at once after a dialog was closed some other way, or by a reload', async () => {
  for (const close of [(page) => page.keyboard.press('Escape'), (page) => page.reload()]) {
    const page = await withDialogOpen();
    await close(page);
    await page.waitForFunction(() => history.state === null);
    await page.goBack();
    await whenAt(page, '/');
    assert.deepEqual(page.errors, []);
  }
});
