// Nothing is lost to a reload, to storage that falters, or to a second tab.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { whenReady } from '../support/browser.js';
import { inEveryBrowser } from '../support/every-browser.js';
import { DARTS, GAMES, MAHJONGG, progressOf, until, YAHTZEE } from '../support/games.js';

/** Runs in the page, before the game's script. An address that ends in `?down` starts in an outage. */
function makeStorageFallible() {
  const open = IDBFactory.prototype.open.bind(indexedDB);
  const connections = [];
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  window.storage = {
    isDown: location.search === '?down',
    // As iOS does to a page in the background: no `close` event tells of it.
    closeConnections: () => connections.splice(0).map((connection) => connection.close()).length,
    /** A read waits for every write begun before it. */
    async whenWritten() {
      const database = await resultOf(open('taproom'));
      await resultOf(database.transaction('data').objectStore('data').count());
      database.close();
    },
  };
  IDBFactory.prototype.open = (...args) => {
    if (window.storage.isDown) throw new DOMException('Connection lost', 'UnknownError');
    const request = open(...args);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
  // A tab that the browser has put to sleep hears nothing of the others.
  if (location.search === '?asleep')
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(`${name}, unheard`);
      }
    };
}

const legsIn = (element) => element.evaluate((game) => JSON.parse(game.exportSeason()).games.length);
const whenLegsAre = (element, count) =>
  until(element, (game, count) => JSON.parse(game.exportSeason()).games.length === count, count);
const whenWritten = (page) => page.evaluate(() => window.storage.whenWritten());

inEveryBrowser('storage', ({ host, visit }) => {
  const addressOf = (game) =>
    host().add(
      `/${game.name}.html`,
      `<!doctype html><html lang="en"><title>A host</title><script>(${makeStorageFallible})()</script>
      <script src="/${game.tag}.js"></script>${game.markup('style="height:640px"')}`,
    );

  async function load(page, game, query = '') {
    await page.goto(addressOf(game) + query);
    await whenReady(page);
    return page.$(game.tag);
  }

  async function start(game, query = '') {
    const page = await visit(addressOf(game) + query);
    return [page, await page.$(game.tag)];
  }

  async function reload(page, game, query) {
    await whenWritten(page);
    return load(page, game, query);
  }

  for (const game of GAMES) {
    it(`keeps ${game.name} through a reload, and through a connection that closes unannounced`, async () => {
      let [page, element] = await start(game);
      await game.makeMove(element);
      let played = await progressOf(element);
      element = await reload(page, game);
      assert.deepEqual(await progressOf(element), played);

      assert.ok(await page.evaluate(() => window.storage.closeConnections()));
      await game.makeMove(element);
      played = await progressOf(element);
      assert.deepEqual(await progressOf(await reload(page, game)), played);
    });

    it(`keeps ${game.name} that was played in an outage, and says so meanwhile`, async () => {
      const [page, element] = await start(game, '?down');
      await game.makeMove(element);
      await until(element, (game) => game.shadowRoot.querySelector('[part~=notice]')?.textContent.trim());
      const played = await progressOf(element);
      assert.deepEqual(await progressOf(await load(page, game)), played);
    });
  }

  it('adds to the stored season from a page that was loaded in an outage', async () => {
    let [page, element] = await start(DARTS);
    await DARTS.playToEnd(element);
    await whenLegsAre(element, 1);
    element = await reload(page, DARTS);
    assert.equal(await legsIn(element), 1);

    element = await reload(page, DARTS, '?down');
    await page.evaluate(() => (window.storage.isDown = false));
    await DARTS.playToEnd(element);
    await whenLegsAre(element, 2);
    assert.equal(await legsIn(await reload(page, DARTS)), 2);
  });

  it('keeps the legs of two tabs, of which one heard nothing', async () => {
    const [stale, first] = await start(DARTS, '?asleep');
    const other = await stale.browserContext().newPage();
    const second = await load(other, DARTS);
    await DARTS.playToEnd(second);
    await whenLegsAre(second, 1);
    await whenWritten(other);
    await stale.bringToFront();
    await DARTS.playToEnd(first);
    await whenLegsAre(first, 2);
    assert.equal(await legsIn(await reload(stale, DARTS)), 2);
  });

  for (const [game, key] of [
    [YAHTZEE, '1'],
    [MAHJONGG, '/'],
  ])
    it(`does not let a stale tab undo newer ${game.name}`, async () => {
      const [stale, first] = await start(game, '?asleep');
      await game.makeMove(first);
      await whenWritten(stale);
      const newer = await stale.browserContext().newPage();
      const second = await load(newer, game);
      await game.makeMove(second);
      const movesOf = ({ dice, rollsLeft, board }) => ({ dice, rollsLeft, board });
      const played = movesOf(await progressOf(second));
      await whenWritten(newer);
      await newer.goto(host().add('/elsewhere.html', '<!doctype html><title>Elsewhere</title>'));

      await stale.bringToFront();
      await first.evaluate((game) => game.focus());
      await stale.keyboard.press(key);
      assert.deepEqual(movesOf(await progressOf(await reload(stale, game))), played);
    });
});
