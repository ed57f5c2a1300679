// How the benchmarks time things and print them.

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
