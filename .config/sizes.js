import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Kilobytes, gzipped. `npm run bench -- size` fails when a script grows past its budget. */
export const BUDGET_KB = {
  'yahtzee-game': 50,
  'darts-501': 85,
  'mahjongg-board': 70,
  'darts-standings': 25,
  'darts-league': 120,
};

export const gzippedKb = (tag) => gzipSync(readFileSync(`dist/${tag}.js`), { level: 9 }).length / 1000;

/** On standard error, since `npm pack --json` runs the build and owns standard output. */
export function reportSize(tag) {
  console.error(
    `${`${tag}.js`.padEnd(20)} ${gzippedKb(tag).toFixed(2)} kB gzipped${tag in BUDGET_KB ? `, of ${BUDGET_KB[tag]}` : ''}`,
  );
}
