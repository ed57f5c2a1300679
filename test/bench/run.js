// `npm run bench [-- NAME…]` runs test/bench/NAME.bench.js, or all of them, on the built files.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const folder = new URL('./', import.meta.url);
const all = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
if (asked.some((name) => !all.includes(name))) {
  console.error(`Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length ? asked : all) {
  console.log(`\n${name}`);
  // A process each, so that one benchmark's garbage and compiled code cannot sway the next.
  const file = fileURLToPath(new URL(`${name}.bench.js`, folder));
  if (spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
