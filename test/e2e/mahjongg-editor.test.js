// Building a layout on the site, by touch, mouse and keys.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { parseLayouts } from '../../core/mahjongg/index.ts';
import { launch, openPage, serve, whenReady } from '../support/browser.js';
import { clickIn, findIn, MAHJONGG, progressOf, until } from '../support/games.js';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve('dist/site')])));
after(async () => {
  await browser.close();
  server.close();
});

const PHONE = { width: 360, height: 640, touch: true };

async function openBoard(address = `${server.origin}/mahjongg/`, screen) {
  const page = await openPage(browser, address, screen);
  return [page, await page.$('mahjongg-board')];
}

/** Where the middle of a tile's place is on the screen. */
const pointAt = (board, column, row) =>
  board.evaluate(
    (game, x, y) => {
      const point = new DOMPoint(x, y).matrixTransform(
        game.shadowRoot.querySelector('.sheet svg').getScreenCTM(),
      );
      return [point.x, point.y];
    },
    20 * column + 10,
    24 * row + 12,
  );

const whenJudged = (board, verdict) => findIn(board, '.verdict', verdict);
const activate = async (board, name) =>
  (await findIn(board, 'button', name)).evaluate((button) => button.click());

it('a layout built by touch is won from its link in another profile', async () => {
  const [page, board] = await openBoard(undefined, PHONE);
  await clickIn(board, 'button', /^Layouts/);
  await activate(board, /^Build a layout/);
  await whenJudged(board, /^Tap or drag/);
  await page.touchscreen.touchStart(...(await pointAt(board, 0, 4)));
  for (const column of [1, 2]) await page.touchscreen.touchMove(...(await pointAt(board, column, 4)));
  await page.touchscreen.touchEnd();
  await whenJudged(board, /^6 tiles/);
  await page.touchscreen.tap(...(await pointAt(board, 3, 4)));
  await whenJudged(board, /^7 tiles · add or remove one/);
  await clickIn(board, 'button', /^Undo/);
  await clickIn(board, 'button', /^Level up/);
  await clickIn(board, 'button', /^Half steps/);
  await page.touchscreen.tap(...(await pointAt(board, 0.5, 4)));
  await (await findIn(board, '.tools input', /Name/)).type('Zoë & co');
  await whenJudged(board, /^8 tiles · can be cleared, plays easy/);
  await clickIn(board, 'button', /^Share/);
  const link = await (await findIn(board, '.entry input', /Link/)).evaluate((field) => field.value);

  const [friend, theirs] = await openBoard(link);
  const { name, slots } = (await progressOf(theirs)).layout;
  assert.deepEqual(
    [name, slots.join(' ')],
    ['Zoë & co', '0,0,0 2,0,0 4,0,0 8,0,0 10,0,0 12,0,0 1,0,1 11,0,1'],
  );
  await MAHJONGG.playToEnd(theirs);
  assert.equal((await progressOf(theirs)).status, 'won');
  assert.deepEqual([...page.errors, ...friend.errors], []);
});

it('one built by keys and mouse outlives a reload, is saved as a file that reads back, and is played', async () => {
  let [page, board] = await openBoard();
  await page.keyboard.press('%');
  await whenJudged(board, /^Tap or drag/);
  for (const key of ['m', 'Space', '2', 'Space']) await page.keyboard.press(key);
  await whenJudged(board, /^2 tiles · cannot be cleared/);
  for (const key of ['1', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await page.mouse.click(...(await pointAt(board, 2, 0)));
  await whenJudged(board, /^4 tiles · can be cleared/);

  await page.reload();
  await whenReady(page);
  board = await page.$('mahjongg-board');
  await page.keyboard.press('%');
  await whenJudged(board, /^4 tiles · can be cleared/);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.file = fetch(this.href).then((response) => response.text());
    };
  });
  await activate(board, /^Save as a file/);
  const file = await page.evaluate(() => window.file);
  await page.keyboard.press('Enter');
  await until(board, (game) => game.state.tilesLeft === 4);
  assert.deepEqual(parseLayouts(Buffer.from(file), 'file'), [(await progressOf(board)).layout]);
  assert.deepEqual(page.errors, []);
});

it('two fingers zoom the board, and pick nothing', async () => {
  const [page, board] = await openBoard(undefined, PHONE);
  const fingers = [await page.touchscreen.touchStart(160, 300), await page.touchscreen.touchStart(200, 300)];
  for (const spread of [40, 60])
    for (const [side, finger] of fingers.entries()) await finger.move(180 + (side ? spread : -spread), 300);
  for (const finger of fingers) await finger.end();
  await until(board, (game) => game.shadowRoot.querySelector('.lens').getBoundingClientRect().width > 700);
  assert.equal(await page.$('mahjongg-board >>> .picked'), null);
});
