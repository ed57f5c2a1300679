import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, findBrowser } from './.config/browsers.js';
import { isWorkerModule, selfContained } from './.config/inline-workers.js';

const inlineWorkers = {
  name: 'inline-workers',
  serve: ({ path }) => (isWorkerModule(path) ? selfContained(join(process.cwd(), path)) : undefined),
};

export default {
  files: 'test/components/**/*.test.js',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [inlineWorkers, esbuildPlugin({ ts: true, target: 'es2022' })],
  // One page at a time: the tests share the origin's storage and the keyboard's focus.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findBrowser('chrome'), args: CHROME_FLAGS } }),
  ],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
