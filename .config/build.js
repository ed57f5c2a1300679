// `npm run build` writes dist/ afresh; `npm run build -- TARGET…` writes just those parts.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import { ELEMENTS, TARGETS } from '../rollup.config.mjs';
import { isStale } from './freshness.js';
import { reportSize } from './sizes.js';

const runTool = (path, ...args) =>
  execFileSync(process.execPath, [`node_modules/${path}`, ...args], { stdio: 'inherit' });

const bundle = (name) => async () => {
  for (const { output, ...options } of [TARGETS[name]].flat()) await (await rollup(options)).write(output);
  if (ELEMENTS.includes(name)) reportSize(name);
};

const STEPS = {
  ...Object.fromEntries(Object.keys(TARGETS).map((name) => [name, bundle(name)])),
  site: async () => (await import('./site.js')).assembleSite(),
  types: () => runTool('typescript/bin/tsc', '-p', '.config/tsconfig.types.json'),
  manifest: async () => (await import('./manifest.js')).writeManifest(),
};

// npm prepares a package twice when installing it from git, and again for `npx dartmgr` in this folder.
const SOURCES = ['core', 'components', 'cli', 'site', '.config', 'rollup.config.mjs'];
const WRITTEN_LAST = 'dist/custom-elements.json';
if (process.env.npm_lifecycle_event === 'prepare' && !isStale(WRITTEN_LAST, SOURCES)) process.exit();

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(STEPS, name))) {
  console.error(`Choose from: ${Object.keys(STEPS).join(', ')}.`);
  process.exit(2);
}
if (asked.length === 0) rmSync('dist', { recursive: true, force: true });
for (const name of asked.length ? asked : Object.keys(STEPS)) await STEPS[name]();
