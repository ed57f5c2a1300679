import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, findBrowser } from './.config/browsers.js';
import { sourcePlugins } from './.config/source-plugins.js';

export default {
  files: 'test/components/**/*.test.js',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: sourcePlugins,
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
