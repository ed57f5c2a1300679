// A cheap phone on a poor link, and a player who times what it shows.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { move } from '../support/games.js';

const PROCESSOR_SLOWED = 4;
const LINK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const PAUSE_BETWEEN_INPUTS_MS = 150;
/** An element that has drawn nothing for this long has finished answering. */
const QUIET_MS = 1500;

/** Whether the command line names this game, or none. */
export const isAskedFor = ({ name }) => process.argv.length === 2 || process.argv.includes(name);

/** A blank page with an empty cache and empty storage. */
export async function slowPhone(browser) {
  const page = await (await browser.createBrowserContext()).newPage();
  // What lies outside the real window is never drawn, so the browser would time an input there until the next one.
  await browser.setWindowBounds(await page.windowId(), { width: 800, height: 900 });
  await page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
  await page.emulateCPUThrottling(PROCESSOR_SLOWED);
  await page.emulateNetworkConditions(LINK);
  return page;
}

/**
 * Runs in the page. `game.timed` then gives the time of the next input, and that of the end of the frame that paints
 * its answer: the first change drawn, and a move's event if `isMove`; with `quietMs`, the last change drawn.
 */
export function timeNextInput(game, { isMove, quietMs }) {
  const next = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
  const nextPaint = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
      ),
    );
  let observer, quiet;
  const input = Promise.race([next('click'), next('keydown')]);
  const drawn = new Promise((resolve) => {
    observer = new MutationObserver(() => {
      const paint = nextPaint();
      clearTimeout(quiet);
      if (quietMs) quiet = window.setTimeout(resolve, quietMs, paint);
      else resolve(paint);
    });
    observer.observe(game.shadowRoot, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  const paints = [drawn, input.then(nextPaint), isMove ? next('taproom-change').then(nextPaint) : 0];
  game.timed = Promise.all([input, ...paints]).then(([{ timeStamp }, ...times]) => {
    observer.disconnect();
    return { start: timeStamp, painted: Math.max(...times) };
  });
}

/** Runs in the page. The browser's own timing goes on to the screen, but it is told late, and in steps of 8 ms. */
function watchEventTiming() {
  window.slowEvents = [];
  new PerformanceObserver((list) => window.slowEvents.push(...list.getEntries())).observe({
    type: 'event',
    durationThreshold: 16,
  });
}

/** A player for the games of test/support/games.js. Each input's wait is the longer of the two timings. */
export async function timingPlayer(page) {
  await page.evaluate(watchEventTiming);
  const inputs = [];

  const timed = (kind, options) => async (element, input) => {
    await setTimeout(PAUSE_BETWEEN_INPUTS_MS);
    await element.evaluate(timeNextInput, options);
    const from = await page.evaluate(() => performance.now());
    await (options.isMove ? move(element, input) : input());
    inputs.push({ kind, from, ...(await element.evaluate((game) => game.timed)) });
  };

  return {
    tap: timed('tap', {}),
    move: timed('move', { isMove: true }),
    open: timed('open', { quietMs: QUIET_MS }),
    lastMove: timed('lastMove', { isMove: true, quietMs: QUIET_MS }),
    /** Of each input so far, `{ kind, ms }`. */
    async waits() {
      await setTimeout(QUIET_MS);
      const events = await page.evaluate(() =>
        window.slowEvents.filter((event) => event.interactionId).map((event) => event.toJSON()),
      );
      return inputs.map(({ kind, from, start, painted }) => {
        assert.ok(painted > start, `A ${kind} was not timed.`);
        const own = events.filter(({ startTime }) => startTime >= from && startTime <= painted);
        return { kind, ms: Math.max(painted - start, ...own.map(({ duration }) => duration)) };
      });
    },
  };
}
