// How the benchmarks time things and print them.
import { setTimeout } from 'node:timers/promises';

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The value below which this share of them lies: 0.5 for the median. */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];

export function timeMs(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const medianMs = (runs, work) =>
  quantile(
    Array.from({ length: runs }, () => timeMs(work)),
    0.5,
  );

/** Prints a figure. One above its limit is marked, and fails the run. */
export function report(name, value, unit, limit) {
  const missed = value > limit;
  const verdict = limit === undefined ? '' : `  (${missed ? 'MISSES' : 'within'} ${limit} ${unit})`;
  console.log(`  ${name.padEnd(58)} ${value.toFixed(2).padStart(9)} ${unit}${verdict}`);
  if (missed) process.exitCode = 1;
}

/** A quick player's pause between two inputs. Without it, one frame's rasterising is charged to the next input. */
export const pauseAsAPlayer = () => setTimeout(100);

/**
 * Does `act` (real keys or clicks) on a Puppeteer page, and gives the milliseconds that the page's thread spent
 * from the first `eventName` to the end of the next frame's paint, less the idle wait for that frame to begin.
 */
export async function inputToPaintMs(page, eventName, act) {
  await pauseAsAPlayer();
  await page.evaluate((name) => {
    window.painted = new Promise((resolve) => {
      const afterThisTask = (then) => scheduler.postTask(then, { priority: 'user-blocking' });
      const onInput = () => {
        const start = performance.now();
        let handled;
        afterThisTask(() => (handled = performance.now()));
        requestAnimationFrame(() => {
          const frameStart = performance.now();
          const idle = frameStart - (handled ?? frameStart);
          afterThisTask(() => resolve(performance.now() - start - idle));
        });
      };
      addEventListener(name, onInput, { capture: true, once: true });
    });
  }, eventName);
  await act();
  return page.evaluate(() => window.painted);
}
