// How soon the built element shows a new deal and a move, on the Turtle.
import { groupOf } from '../../core/mahjongg/tiles.ts';
import { solveBoard } from '../../core/mahjongg/index.ts';
import { launch, openPage, pageWith, serve } from '../support/browser.js';
import { inputToPaintMs, pauseAsAPlayer, quantile, report } from './measure.js';

const DEALS = 30;
const FRAME_MS = 16.7;

/** From the call to the end of the frame that paints the new tiles, the worker's time included. */
const dealToPaintMs = (page) =>
  page.$eval('mahjongg-board', async (board) => {
    const start = performance.now();
    await board.newGame();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });

async function timeMoves(page) {
  const { layout, board } = await page.$eval('mahjongg-board', ({ state }) => state);
  const tiles = await page.$$('mahjongg-board >>> .board .tile');
  const times = [];
  for (const [first, second] of solveBoard(layout.slots, board.map(groupOf))) {
    await tiles[first].click();
    times.push(await inputToPaintMs(page, 'click', () => tiles[second].click()));
  }
  return times;
}

async function timeDeals(page, kind) {
  await page.keyboard.press('x');
  await page.select('mahjongg-board >>> select', kind);
  await page.keyboard.press('Escape');
  const times = [];
  while (times.length < DEALS) {
    await pauseAsAPlayer();
    times.push(await dealToPaintMs(page));
  }
  return times;
}

function reportSpread(name, times, limit) {
  report(`${name}, median`, quantile(times, 0.5), 'ms', limit);
  report(`${name}, 9 in 10 within`, quantile(times, 0.9), 'ms', limit);
}

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const address = server.add('/board.html', pageWith('<mahjongg-board seed="1988">'));
  for (const [width, height] of [
    [360, 640],
    [1440, 900],
  ]) {
    const page = await openPage(browser, address, { width, height });
    reportSpread(`${width}×${height}: a move painted`, await timeMoves(page), FRAME_MS);
    for (const kind of ['any winnable', 'hard'])
      reportSpread(
        `${width}×${height}: a new deal (${kind.split(' ')[0]}) on screen`,
        await timeDeals(page, kind),
        100,
      );
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
