// A first visit to each game's page on a slow phone: from asking for the address to the answer to the first tap.
import { launch, serve } from '../support/browser.js';
import { findIn, GAMES } from '../support/games.js';
import { quantile, report } from './measure.js';
import { isAskedFor, slowPhone, timeNextInput } from './slow-phone.js';

const VISITS = 5;
const LIMIT_MS = 2000;

const FIRST_TAP = {
  yahtzee: { target: ['[part~=roll]'], isMove: true },
  darts: { target: ['button', /Game on/], isMove: true },
  mahjongg: { target: ['[part~=tile][aria-disabled=false]'], isMove: false },
};

async function firstInputMs(browser, origin, { name, tag }) {
  const { target, isMove } = FIRST_TAP[name];
  const page = await slowPhone(browser);
  await page.goto(`${origin}/${name}/`, { waitUntil: 'domcontentloaded' });
  const element = await page.$(tag);
  const control = await findIn(element, ...target);
  await element.evaluate(timeNextInput, { isMove });
  await control.tap();
  const { painted } = await element.evaluate((game) => game.timed);
  await page.browserContext().close();
  return painted;
}

const [browser, server] = await Promise.all([launch(), serve('dist/site', '/', { gzip: true })]);
try {
  for (const game of GAMES.filter(isAskedFor)) {
    const times = [];
    while (times.length < VISITS) times.push(await firstInputMs(browser, server.origin, game));
    report(`${game.name}: first tap answered, median of ${VISITS}`, quantile(times, 0.5), 'ms', LIMIT_MS);
  }
} finally {
  await browser.close();
  server.close();
}
