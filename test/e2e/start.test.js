// What `npm start` serves, which is made from the source and not from dist/.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { startDevServer } from '@web/dev-server';
import config from '../../web-dev-server.config.mjs';
import { launch, openPage } from '../support/browser.js';
import { GAMES } from '../support/games.js';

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

it('serves the other kinds of file, and no page for a wrong address', async () => {
  const paths = [
    '/',
    '/site.css',
    '/icon.svg',
    '/scripts/offline.js',
    '/print/index.js',
    '/embed/v1/darts-league/font-licence.txt',
    '/chess/',
  ];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(origin + path)).status));
  assert.deepEqual(statuses, [200, 200, 200, 200, 200, 200, 404]);
});
