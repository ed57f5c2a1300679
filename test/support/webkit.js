// WebKit speaks classic WebDriver, which Puppeteer does not. This gives it the few Puppeteer calls that tests share.
import { spawn } from 'node:child_process';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const TIMEOUT_MS = 60_000;
const KEYS = { '\n': Key.RETURN, Enter: Key.RETURN, Escape: Key.ESCAPE, Space: Key.SPACE };

/**
 * Runs in the page. WebDriver forgets an element that leaves the document, so the page keeps what handles stand for.
 * Nor does WebDriver report what a page throws, so that comes back with each answer.
 */
async function callInPage(action, args, keep) {
  if (!window.driven) {
    window.driven = { kept: [], errors: [] };
    window.onerror = (message) => void window.driven.errors.push(message);
    window.onunhandledrejection = ({ reason }) => void window.driven.errors.push(String(reason));
  }
  const { kept, errors } = window.driven;
  const result = await action(...args.map((arg) => ('index' in arg ? kept[arg.index] : arg.value)));
  return JSON.stringify({ value: keep && result ? kept.push(result) - 1 : result, errors: errors.splice(0) });
}

class Handle {
  constructor(frame, index) {
    Object.assign(this, { frame, index });
  }

  evaluate(action, ...args) {
    return this.frame.evaluate(action, this, ...args);
  }

  async click() {
    const [x, y] = await this.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const box = element.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    });
    await this.frame.driver.actions().move({ x, y, duration: 0 }).press().release().perform();
  }

  async contentFrame() {
    const position = await this.evaluate((frame) => Array.from(window.frames).indexOf(frame.contentWindow));
    return new Page(this.frame.context, this.frame.tab, position);
  }
}

/** A tab, or the frame at a position in it. */
class Page {
  constructor(context, tab, position) {
    Object.assign(this, { context, driver: context.driver, tab, position });
  }

  keyboard = {
    press: (key) => this.#sendKeys([key]),
    type: (text) => this.#sendKeys([...text]),
  };

  async #sendKeys(keys) {
    await this.bringToFront();
    await this.driver
      .actions()
      .sendKeys(...keys.map((key) => KEYS[key] ?? key))
      .perform();
  }

  async #call(action, args, keep) {
    const sent = args.map((value) => (value instanceof Handle ? { index: value.index } : { value }));
    const script = `return (${callInPage})(${action}, ${JSON.stringify(sent)}, ${keep})`;
    await this.bringToFront();
    const { value, errors } = JSON.parse(await this.driver.executeScript(script));
    for (const message of errors) this.context.onError?.({ message });
    return keep && typeof value === 'number' ? new Handle(this, value) : value;
  }

  async bringToFront() {
    if (this.context.current === this) return;
    this.context.current = this;
    await this.driver.switchTo().window(this.tab);
    if (this.position !== undefined) await this.driver.switchTo().frame(this.position);
  }

  evaluate(action, ...args) {
    return this.#call(action, args, false);
  }

  evaluateHandle(action, ...args) {
    return this.#call(action, args, true);
  }

  waitForFunction(condition, { timeout = TIMEOUT_MS, polling = 50 } = {}, ...args) {
    return this.driver.wait(() => this.evaluateHandle(condition, ...args), timeout, `${condition}`, polling);
  }

  $(selector) {
    return this.evaluateHandle((selector) => document.querySelector(selector), selector);
  }

  async $eval(selector, action, ...args) {
    return (await this.$(selector)).evaluate(action, ...args);
  }

  async goto(address) {
    await this.bringToFront();
    await this.driver.get(address);
  }

  async reload() {
    await this.bringToFront();
    await this.driver.navigate().refresh();
  }

  async setViewport({ width, height }) {
    const [left, top] = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.driver
      .manage()
      .window()
      .setRect({ width: width + left, height: height + top });
  }

  on(event, listener) {
    if (event !== 'pageerror') throw new Error(`WebKit's pages do not tell of ${event}.`);
    this.context.onError = listener;
  }

  page() {
    return this;
  }

  browserContext() {
    return this.context;
  }
}

/** A WebDriver session, which has storage of its own. There can be one at a time. */
async function openContext(server) {
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(server)
    .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: TIMEOUT_MS } })
    .build();
  const context = {
    driver,
    async newPage() {
      if (context.current) await driver.switchTo().newWindow('window');
      return (context.current = new Page(context, await driver.getWindowHandle()));
    },
    close: () => driver.quit(),
  };
  return context;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function launchWebKit(program) {
  const port = await findFreePort('127.0.0.1');
  const server = `http://127.0.0.1:${port}`;
  const { pid } = spawn('xvfb-run', ['-a', '-s', '-screen 0 1600x2600x24', program, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // That screen has no graphics card, and imitating one takes most of a test's time.
    env: { ...process.env, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  // The whole group: the screen, the driver and its browser.
  const close = () => {
    process.off('exit', close);
    process.kill(-pid);
  };
  process.on('exit', close);
  // A signal would otherwise end this process without its 'exit'.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  await waitForServer(server, TIMEOUT_MS);
  return { createBrowserContext: () => openContext(server), close };
}
