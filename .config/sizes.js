import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Kilobytes, gzipped. The tests fail when a script grows past its budget. */
export const BUDGET_KB = { 'yahtzee-game': 35, 'darts-501': 55, 'mahjongg-board': 55, 'darts-standings': 18 };

export const gzippedKb = (tag) => gzipSync(readFileSync(`dist/${tag}.js`), { level: 9 }).length / 1000;

/** On standard error, since `npm pack --json` runs the build and owns standard output. */
export function reportSize(tag) {
  console.error(`${`${tag}.js`.padEnd(20)} ${gzippedKb(tag).toFixed(2)} kB gzipped, of ${BUDGET_KB[tag]}`);
}
