// Two boards and a television on a real `dartmgr serve`, through a cut in the network and a killed server.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after, before, it } from 'node:test';

import { accessibilityFaults, launch, openPage } from '../support/browser.js';
import { clickIn, DARTS } from '../support/games.js';
import { eventually, leagueOf, startServer, stopAll } from '../support/live.js';

let browser;
before(async () => (browser = await launch()));
after(() => Promise.all([browser.close(), stopAll()]));

/** A way to the server that can be cut. */
async function cableTo(port, test) {
  const ends = new Set();
  const cable = { isCut: false };
  const relay = createServer((near) => {
    if (cable.isCut) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const end of [near, far])
      ends.add(end.on('error', () => {}).on('close', () => [near, far].map((both) => both.destroy())));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  cable.port = relay.address().port;
  cable.cut = () => {
    cable.isCut = true;
    for (const end of ends) end.destroy();
  };
  test.after(() => (cable.cut(), relay.close()));
  return cable;
}

async function whenShown(page, tag, pattern) {
  const text = () =>
    page.evaluate(
      (tag) => document.querySelector(tag)?.shadowRoot.textContent.replace(/\s+/g, ' ') ?? '',
      tag,
    );
  await eventually(async () => pattern.test(await text())).catch(async () =>
    assert.match(await text(), pattern),
  );
}

async function joinedBoard(link) {
  const page = await openPage(browser, link);
  await whenShown(page, 'live-bar', /All stored by the server.*Board \d/);
  await page.waitForFunction(() => document.querySelector('darts-501').state.season === 'League', {
    polling: 100,
  });
  return page;
}

const playLeg = async (page) => DARTS.playToEnd(await page.$('darts-501'));

it('counts every leg once', async (test) => {
  const league = leagueOf();
  const server = await startServer(league);
  const cable = await cableTo(server.port, test);
  const television = await openPage(browser, server.watch, { width: 1440, height: 900 });
  const one = await joinedBoard(server.score);
  const two = await joinedBoard(server.score.replace(`:${server.port}/`, `:${cable.port}/`));
  await whenShown(television, 'darts-live', /Board 1.*Board 2/);

  await one.$eval('darts-501', (game) => (game.newGame(), game.focus()));
  await one.keyboard.type('180\n');
  await whenShown(television, 'darts-live', /Ann.*321.*Bob.*501.*180 ?Ann ?Board 1/);
  await one.$eval('darts-501', (game) => game.newGame());
  await playLeg(one);
  await whenShown(television, 'darts-live', /Leg won/);

  cable.cut();
  await playLeg(two);
  await whenShown(two, 'live-bar', /No connection\. 1 record is only here/);
  await server.stop();
  await whenShown(television, 'darts-live', /out of reach/);
  await playLeg(one);
  await whenShown(one, 'live-bar', /No connection\. 1 record is only here/);
  assert.equal(league.legs(), 1);

  await startServer(league, '--port', server.port);
  cable.isCut = false;
  for (const board of [one, two]) await whenShown(board, 'live-bar', /All stored by the server/);
  assert.equal(league.legs(), 3);
  for (const board of [one, two])
    await board.waitForFunction(
      () => JSON.parse(document.querySelector('darts-501').exportSeason()).games.length === 3,
      { polling: 100 },
    );
  await whenShown(television, 'darts-live', /Live.*Board 1.*Board 2.*Standings/);
  assert.deepEqual(await accessibilityFaults(television), []);
  assert.deepEqual(await accessibilityFaults(one), []);
  assert.deepEqual(
    [one, two, television].flatMap(({ errors }) => errors),
    [],
  );
  await Promise.all([one, two, television].map((page) => page.browserContext().close()));
});

it('runs a tournament night: a finished tie frees its board, and calls the next', async () => {
  const league = leagueOf();
  await league.run('player', 'add', 'Cy');
  await league.run('cup', 'draw', 'Cup', '--entrants', 'Ann,Bob,Cy', '--seeded', '--best-of', '1');
  const server = await startServer(league, '--cup', 'Cup');
  const television = await openPage(browser, server.watch);
  const board = await joinedBoard(server.score);
  await whenShown(television, 'darts-live', /Next on this board ?Bob v Cy/);
  await clickIn(await board.$('live-bar'), 'button', /Play Bob v Cy/);
  await whenShown(television, 'darts-live', /Bob.*501.*Cy.*501/);
  await playLeg(board);
  await whenShown(television, 'darts-live', /Next on this board ?Ann v Bob/);
  await whenShown(board, 'live-bar', /Play Ann v Bob/);
  await Promise.all([board, television].map((page) => page.browserContext().close()));
});
