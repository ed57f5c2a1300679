// The built site, served from a sub-path as GitHub Pages serves it.
import { after, before } from 'node:test';
import { launch, openPage, serve, whenReady } from './browser.js';

export const BASE = '/club/games/';
export const PAGES = ['', 'yahtzee/', 'darts/', 'mahjongg/', 'embed/', 'league/', 'live/'];
export const LANGUAGE_FOLDERS = ['', 'fr/', 'de/', 'nl/', 'es/'];

export async function serveSite() {
  const server = await serve('dist/site', BASE);
  return { ...server, root: server.origin + BASE };
}

/** A browser and a server for the tests of one file. `visit` opens a page in an empty profile. */
export function siteForTests() {
  const site = {
    visit: (path, options, { root } = site.server) => openPage(site.browser, root + path, options),
    async go(page, path, { root } = site.server) {
      await page.goto(root + path);
      await whenReady(page);
    },
  };
  before(async () => ([site.browser, site.server] = await Promise.all([launch(), serveSite()])));
  after(async () => {
    await site.browser.close();
    site.server.close();
  });
  return site;
}

export const follow = async (page, selector) => {
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
  await whenReady(page);
};

/** A key press tells a first visit that the site may now be fetched. */
export async function whenKeptOffline(page) {
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 120_000 });
}
