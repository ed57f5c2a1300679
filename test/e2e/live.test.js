// Boards, a desk and a television on a real `dartmgr serve`, over plain HTTP as in a pub.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { after, before, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { CHROME_FLAGS, findBrowser } from '../../.config/browsers.js';
import { cupViews } from '../../core/league/cups/view.ts';
import { arrangeFixture, keyInLine } from '../../core/league/night/edits.ts';
import { accessibilityFaults, openPage, pageWith, serve } from '../support/browser.js';
import { fill, press, shows } from '../support/desk.js';
import { clickIn, DARTS, findIn } from '../support/games.js';
import { eventually } from '../support/eventually.js';
import { FILE, joinAs, now, leagueOf, leagueOfVersion1, startServer, stopAll } from '../support/live.js';

/** A browser trusts the loopback address as it does HTTPS, but not under this made-up name. */
const PUB = 'pub.test';
const inPub = (link) => link.replace('127.0.0.1', PUB);

let browser;
before(async () => {
  const args = [...CHROME_FLAGS, `--host-resolver-rules=MAP ${PUB} 127.0.0.1`];
  browser = await puppeteer.launch({ executablePath: findBrowser('chrome'), args, timeout: 120_000 });
});
after(() => Promise.all([browser.close(), stopAll()]));

/** The page is closed after the test, and must have thrown nothing. */
async function visit(test, link, options) {
  const page = await openPage(browser, inPub(link), options);
  test.after(async () => {
    await page.browserContext().close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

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
    page
      .$eval(tag, ({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, ' '))
      // The strip comes late, and the page may be loading anew.
      .catch(() => '');
  await eventually(async () => pattern.test(await text())).catch(async () =>
    assert.match(await text(), pattern),
  );
}

const pressOnStrip = async (page, label) => clickIn(await page.$('live-bar'), 'button', label);

async function joinedBoard(test, link) {
  const page = await visit(test, link);
  await whenShown(page, 'live-bar', /All stored by the server.*Board \d/);
  await findIn(await page.$('live-bar'), 'dialog[open] p', /screen cannot be kept on.*do not reload/);
  await pressOnStrip(page, /Done/);
  await shows(page, 'League');
  return page;
}

const playLeg = async (page) => DARTS.playToEnd(await page.$('darts-501'));

it('counts every leg once, through a cut in the network and a killed server', async (test) => {
  const league = leagueOf();
  const server = await startServer(league);
  const cable = await cableTo(server.port, test);
  const television = await visit(test, server.watch, { width: 1440, height: 900 });
  const one = await joinedBoard(test, server.score);
  const two = await joinedBoard(test, server.score.replace(`:${server.port}/`, `:${cable.port}/`));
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
});

it('runs a tournament night: no tie is called twice, and a finished one frees its board', async (test) => {
  const league = leagueOf();
  await league.run('player', 'add', 'Cy', 'Dee');
  await league.run('cup', 'draw', 'Cup', '--entrants', 'Ann,Bob,Cy,Dee', '--seeded', '--best-of', '1');
  const server = await startServer(league, '--cup', 'Cup');
  const television = await visit(test, server.watch);
  const one = await joinedBoard(test, server.score);
  await whenShown(television, 'darts-live', /Next on this board ?Ann v Dee/);
  await pressOnStrip(one, /Play Ann v Dee/);
  await whenShown(television, 'darts-live', /Ann.*501.*Dee.*501/);
  const two = await joinedBoard(test, server.score);
  await whenShown(two, 'live-bar', /Play Bob v Cy/);
  await pressOnStrip(two, /Play Bob v Cy/);
  await playLeg(one);
  await whenShown(television, 'darts-live', /Board 1 Ann.*Match won.*Board 2 Bob/);
  await playLeg(two);
  await whenShown(television, 'darts-live', /Board 1 Next: Ann v Bob.*Board 2 Bob/);
  await whenShown(one, 'live-bar', /Play Ann v Bob/);
});

for (const isCupTie of [false, true])
  it(`shows the teams’ score while the card of their ${isCupTie ? 'cup tie' : 'fixture'} is being played`, async (test) => {
    const league = leagueOf();
    await league.run('team', 'add', 'Oak', 'Elm');
    await league.run('cup', 'draw', 'Shield', '--entrants', 'Oak,Elm', '--seeded');
    const server = await startServer(league, ...(isCupTie ? ['--cup', 'Shield'] : []));
    const television = await visit(test, server.watch);
    const tablet = await joinAs(server.score);
    const tie = isCupTie ? cupViews(league.onDisk())[0].rounds[0][0].id : undefined;
    const fixture = { id: 'night', date: '2020-01-07', home: 'oak', away: 'elm', tie };
    tablet.edit((season) => arrangeFixture(season, fixture, 'british', now()));
    tablet.edit((season) =>
      keyInLine(season, { fixture: 'night', line: 1, sides: [[], []], legs: [2, 1] }, now()),
    );
    await whenShown(television, 'darts-live', /Tonight\s*Oak\s*1–0\s*Elm/);
  });

it('joins the desk, whose changes go to the file and come from it', async (test) => {
  const league = leagueOf();
  await league.run('team', 'add', 'Anchor');
  const server = await startServer(league);
  const desk = await visit(test, server.score.replace('/darts/', '/league/'));
  await whenShown(desk, 'live-bar', /All stored by the server/);
  await press(desk, 'Teams', 'Add a team');
  await fill(desk, { name: 'Beehive' });
  await press(desk, 'Save');
  await eventually(() => league.read(FILE).includes('Beehive'));
  await league.run('team', 'add', 'Crown');
  await press(desk, 'Teams');
  await shows(desk, 'Crown');
  assert.match((await league.run('device', 'list')).stdout, /Desk .* 1 team added/);

  await press(desk, 'League', 'Other leagues', 'sample');
  await whenShown(desk, 'live-bar', /Another season is open, which is not sent/);
  await pressOnStrip(desk, /Open League/);
  await whenShown(desk, 'live-bar', /All stored by the server/);
});

it('stays joined by what version 1 stored, until told to stop', async (test) => {
  const server = await startServer(leagueOfVersion1());
  const page = await visit(test, server.watch);
  const membership = readFileSync(new URL('fixtures/live-membership-v1.json', import.meta.url), 'utf8');
  await page.evaluate((text) => (localStorage['taproom/live'] = text), membership);
  await page.goto(`http://${PUB}:${server.port}/darts/`);
  await whenShown(page, 'live-bar', /All stored by the server Board 7/);
  await pressOnStrip(page, /Board 7/);
  await Promise.all([page.waitForNavigation(), pressOnStrip(page, /Stop sending/)]);
  assert.equal(await page.evaluate(() => localStorage['taproom/live']), undefined);
});

it('is embedded in a club’s page, which may not show the link to score', async (test) => {
  const [server, club] = [await startServer(leagueOf()), await serve()];
  test.after(club.close);
  const page = await visit(test, club.add('/club.html', pageWith(`<darts-live src="${server.watch}">`)));
  await whenShown(page, 'darts-live', /Live.*No board is in play yet/);
  for (const [link, notice] of [
    [server.score, /link to score, which must not be on show/],
    [server.watch.slice(0, -1), /cut short/],
    [server.watch.slice(0, -8) + 'replaced', /no longer works/],
  ]) {
    await page.$eval('darts-live', (screen, link) => (screen.src = link), link);
    await whenShown(page, 'darts-live', notice);
  }
});
