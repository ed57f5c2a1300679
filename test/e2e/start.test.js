// What `npm start` serves, which is made from the source and not from dist/.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { startDevServer } from '@web/dev-server';
import config from '../../web-dev-server.config.mjs';
import { launch, openPage } from '../support/browser.js';
import { GAMES } from '../support/games.js';
import { LANGUAGE_FOLDERS, PAGES } from '../support/site.js';

let browser, server, origin;
before(async () => {
  [browser, server] = await Promise.all([
    launch(),
    startDevServer({
      config: { ...config, hostname: '127.0.0.1' },
      readCliArgs: false,
      readFileConfig: false,
      logStartMessage: false,
      autoExitProcess: false,
    }),
  ]);
  origin = `http://127.0.0.1:${server.config.port}`;
});
after(() => Promise.all([browser.close(), server.stop()]));

for (const game of GAMES)
  it(`serves a ${game.name} page that can be played`, async () => {
    const page = await openPage(browser, `${origin}/${game.name}`);
    await game.makeMove(await page.$(game.tag));
    assert.deepEqual(page.errors, []);
    await page.close();
  });

it('serves every page and the other kinds of file, and nothing for a wrong address', async () => {
  const statusOf = async (path) => (await fetch(`${origin}/${path}`)).status;
  for (const path of [
    ...LANGUAGE_FOLDERS.flatMap((language) => PAGES.map((page) => language + page)),
    'icon.svg',
    'scripts/front.js',
    'print/index.js',
    'live-client/index.js',
    'embed/v1/languages/es/darts-league.js',
    'embed/v1/darts-league/font-licence.txt',
  ])
    assert.equal(await statusOf(path), 200, path);
  assert.equal(await statusOf('chess/'), 404);
});
