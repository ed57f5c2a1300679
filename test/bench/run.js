// `npm run bench [-- NAME…]` runs test/bench/NAME.bench.js, or all of them, on the built files.
// `npm run bench -- inputs darts` keeps a benchmark of the three games to one of them.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const folder = new URL('./', import.meta.url);
const all = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const isGame = (word) => ['yahtzee', 'darts', 'mahjongg'].includes(word);
const words = process.argv.slice(2);
const games = ['inputs', 'first-input'].includes(words[0]) ? words.filter(isGame) : [];
const asked = words.filter((word) => !games.includes(word));
if (asked.some((name) => !all.includes(name))) {
  console.error(`Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length ? asked : all) {
  console.log(`\n${name}`);
  // A process each, so that one benchmark's garbage and compiled code cannot sway the next.
  const file = fileURLToPath(new URL(`${name}.bench.js`, folder));
  if (spawnSync(process.execPath, ['--import', 'tsx', file, ...games], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
