// `npm run build [-- TARGET…]`
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';
import { ELEMENTS, TARGETS } from '../rollup.config.mjs';

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(TARGETS)) {
  const { output, ...options } = TARGETS[name];
  await (await rollup(options)).write(output);
  if (ELEMENTS.includes(name))
    console.log(
      `${name}: ${(gzipSync(readFileSync(output.file), { level: 9 }).length / 1000).toFixed(1)} kB gzipped`,
    );
}
