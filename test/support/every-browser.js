import assert from 'node:assert/strict';
import { after, afterEach, before, describe } from 'node:test';
import { findBrowser } from '../../.config/browsers.js';
import { launch, openPage, serve } from './browser.js';

const BROWSERS = process.env.BROWSERS?.split(',') ?? ['chrome', 'firefox', 'webkit'];

/** Firefox also reports what a policy rightly stopped: the page's icon, and our one try at a worker or WebAssembly. */
const isExpected = (error) =>
  /^Content-Security-Policy.*(favicon|worker-src|WebAssembly|unsafe-eval)/.test(error);

/**
 * Declares the same tests for Chromium, Firefox and WebKit, which keep to the calls that webkit.js has.
 * `visit(address)` opens a page with empty storage; the test fails if that page throws. `host()` serves dist/.
 */
export function inEveryBrowser(title, declareTests) {
  for (const name of BROWSERS)
    describe(
      `${title}, in ${name}`,
      { skip: name !== 'chrome' && !findBrowser(name) && `${name} is not installed` },
      () => {
        let browser, server, page;
        before(async () => ([browser, server] = await Promise.all([launch(name), serve()])));
        after(() => Promise.all([browser.close(), server.close()]));
        afterEach(async () => {
          const visited = page;
          page = undefined;
          await visited?.browserContext().close();
          assert.deepEqual(visited?.errors.filter((error) => !isExpected(error)) ?? [], []);
        });
        declareTests({
          host: () => server,
          visit: async (address, options) => (page = await openPage(browser, address, options)),
        });
      },
    );
}
