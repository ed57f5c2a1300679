// The built scripts in pages that are not ours.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve, whenReady } from '../support/browser.js';
import { inEveryBrowser } from '../support/every-browser.js';
import { clickIn, GAMES, progressOf } from '../support/games.js';

const scripts = (from = '/', attributes = '') =>
  GAMES.map(({ tag }) => `<script ${attributes} src="${from}${tag}.js"></script>`).join('');
const ELEMENTS = GAMES.map((game) => game.markup()).join('');
const documentWith = (body) => `<!doctype html><html lang="en"><title>A host</title>${body}`;

const SCRIPT_ONLY = "default-src 'none'; script-src 'self'";
const STRICT_POLICY = { 'content-security-policy': SCRIPT_ONLY };

const HOSTILE_CSS = `<style>
  * { font: italic 40px/3 cursive !important; color: lime !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; white-space: pre !important; text-indent: 3em !important; text-align: right !important; }
  html { font-size: 62.5% !important; direction: rtl } body { margin: 0 } button, div, svg, table { display: none !important }
</style>`;

/** Where every control of an element lies within it, and how its text is set. */
const layoutOf = (element) =>
  element.evaluate((game) => {
    // As it ends up, not halfway through a deal.
    for (const animation of game.shadowRoot.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    const origin = game.getBoundingClientRect();
    return [...game.shadowRoot.querySelectorAll('button')].map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [
        ...(width ? [x - origin.x, y - origin.y, width, height] : []).map(Math.round),
        getComputedStyle(button).color,
      ].join();
    });
  });

inEveryBrowser('embedded', ({ host, visit }) => {
  let page;
  const open = async (body, options) =>
    (page = await visit(host().add('/host.html', documentWith(body), options?.headers), options));
  const each = async (act, scope = page) => {
    const results = [];
    for (const game of GAMES) results.push(await act(await scope.$(game.tag), game));
    return results;
  };
  const playEach = (scope) => each((element, game) => game.makeMove(element), scope);

  it('runs from another origin, asks for nothing else, and resumes after a reload', async (test) => {
    const elsewhere = await serve();
    test.after(() => elsewhere.close());
    await open(scripts(`${elsewhere.origin}/`) + ELEMENTS);
    await playEach();
    const requests = await page.evaluate(() =>
      performance.getEntriesByType('resource').map((entry) => entry.name),
    );
    assert.deepEqual(
      requests.filter((address) => !/^blob:|favicon/.test(address)).sort(),
      GAMES.map(({ tag }) => `${elsewhere.origin}/${tag}.js`).sort(),
    );
    const played = await each(progressOf);
    await page.reload();
    assert.deepEqual(await each(progressOf), played);
  });

  it('adds no global name but Lit’s own, and reads the same in a page of another charset', async () => {
    const names = 'Object.keys(window)';
    const german = GAMES.map((game) => game.markup('lang="de" persist="off"')).join('');
    const body = `<script>const before = ${names}</script>${scripts()}
      <script>window.added = ${names}.filter((name) => !before.includes(name))</script>${german}`;
    const textsIn = async (charset) => {
      const headers = { 'content-type': `text/html; charset=${charset}` };
      await page.goto(host().add(`/${charset}.html`, documentWith(body), headers));
      await whenReady(page);
      return each((element) =>
        element.evaluate((game) =>
          [...game.shadowRoot.querySelectorAll('button')]
            .map((part) => part.textContent.replace(/\d/g, ''))
            .join(),
        ),
      );
    };
    await open('');
    const usual = await textsIn('utf-8');
    assert.match(usual.join(), /ü/);
    assert.deepEqual(await textsIn('shift_jis'), usual);
    const added = await page.evaluate(() => window.added);
    assert.deepEqual(
      added.filter((name) => !/^(lit|reactiveElement)/.test(name)),
      [],
    );
  });

  it('runs in a page opened from disk', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'taproom-page-'));
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'page.html'), documentWith(scripts(pathToFileURL('dist/').href) + ELEMENTS));
    page = await visit(pathToFileURL(join(folder, 'page.html')).href);
    await playEach();
  });

  it('is laid out the same under a policy that allows only its script', async () => {
    await open(scripts() + ELEMENTS);
    const usual = await each(layoutOf);
    await page.goto(host().add('/strict.html', documentWith(scripts() + ELEMENTS), STRICT_POLICY));
    await whenReady(page);
    assert.deepEqual(await each(layoutOf), usual);
    await playEach();
  });

  it('runs every solver where the policy forbids workers and WebAssembly', async () => {
    await open(scripts() + ELEMENTS, { headers: STRICT_POLICY });
    const [dice, darts, tiles] = await each((element) => element);
    const until = (element, condition) =>
      page.waitForFunction(condition, { polling: 100, timeout: 240_000 }, element);

    await clickIn(tiles, 'button', /^Safe hint/);
    await until(tiles, (game) => game.shadowRoot.textContent.includes('Safe: '));

    await clickIn(darts, 'button', /Bob$/);
    await clickIn(darts, 'button', /^70$/);
    await clickIn(darts, 'button', /Game on/);
    await clickIn(darts, '[part~=keypad] button', /^60$/);
    await until(darts, (game) => game.state.sides[1].remaining < 501);

    await clickIn(dice, 'button', /^Coach/);
    await until(dice, (game) => game.shadowRoot.textContent.includes('Working out the best play'));
    await clickIn(dice, 'button', /^Roll/);
    assert.equal((await progressOf(dice)).rollsLeft, 2);
    await dice.evaluate((game) => void game.newGame());
    await until(dice, (game) => game.shadowRoot.textContent.includes('Projected 246'));
  });

  it('shows the standings in a 300-pixel column, under a policy that also allows their file', async () => {
    host().add('/report.json', readFileSync('test/components/darts-standings/fixtures/report.json'));
    host().add('/column.css', 'main { width: 300px }');
    await open(
      `<link rel="stylesheet" href="/column.css">${'<script src="/darts-standings.js"></script>'.repeat(2)}
          <main><darts-standings src="/report.json"></darts-standings></main>`,
      { headers: { 'content-security-policy': `${SCRIPT_ONLY}; style-src 'self'; connect-src 'self'` } },
    );
    assert.match(
      await page.$eval('darts-standings', (table) => table.shadowRoot.querySelector('tbody').textContent),
      /Ann\s+1,080/,
    );
    assert.equal(await page.$eval('main', (main) => main.scrollWidth), 300);
  });

  it('plays in a sandboxed frame, and says that nothing is saved', async () => {
    const inner = host().add('/inner.html', documentWith(scripts() + ELEMENTS));
    await open(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="2100"></iframe>`, {
      height: 2200,
    });
    const frame = await (await page.$('iframe')).contentFrame();
    await playEach(frame);
    for (const text of await each(
      (element) => element.evaluate((game) => game.shadowRoot.textContent),
      frame,
    ))
      assert.match(text, /Nothing is being saved/);
  });

  it('looks the same under hostile styles, and adds none of its own', async () => {
    await open(`<style>body { margin: 0 }</style>${scripts()}${ELEMENTS}`);
    const usual = await each(layoutOf);
    assert.equal(
      await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
      1,
    );
    await page.goto(host().add('/hostile.html', documentWith(HOSTILE_CSS + scripts() + ELEMENTS)));
    await whenReady(page);
    assert.deepEqual(await each(layoutOf), usual);
  });

  it('leaves a form its focus and its keys, and never submits it', async () => {
    const listening = GAMES.map((game) => game.markup('keys="page"')).join('');
    await open(
      `${scripts()}<form onsubmit="window.sent = (window.sent ?? 0) + 1; return false"><input id="note">${listening}</form>`,
    );
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
    await playEach();
    const played = await each(progressOf);
    await (await page.$('#note')).click();
    await page.keyboard.type('n 180 ahr\n');
    assert.deepEqual(await page.evaluate(() => [window.note.value, window.sent]), ['n 180 ahr', 1]);
    assert.deepEqual(await each(progressOf), played);
  });

  it('keeps two of a game apart, with its script loaded twice', async () => {
    await open(scripts() + ELEMENTS + ELEMENTS + scripts('/', 'type="module"'));
    for (const game of GAMES) {
      const [first, second] = [await page.$(game.tag), await page.$(`${game.tag} ~ ${game.tag}`)];
      const untouched = await progressOf(first);
      await game.makeMove(second);
      assert.deepEqual(await progressOf(first), untouched);
    }
  });

  it('takes properties set before its script has loaded', async () => {
    const early = `const [dice, darts, tiles] = document.querySelectorAll('main > *');
        dice.rules = 'yatzy'; darts.players = 'Cy,Di'; darts.start = 301; tiles.seed = 7; tiles.lang = 'de';`;
    await open(
      `<main>${GAMES.map(({ tag }) => `<${tag}></${tag}>`).join('')}</main><script>${early}</script>${scripts()}`,
    );
    await page.$eval('darts-501', (darts) => void darts.newGame());
    const [dice, darts, tiles] = await each(progressOf);
    assert.deepEqual([dice.rules, darts.sides[0].remaining, tiles.seed], ['yatzy', 301, 7]);
    assert.equal(
      await page.$eval('mahjongg-board', (board) => board.shadowRoot.querySelector('[part~=frame]').lang),
      'de',
    );
  });

  it('keeps its game when moved into another shadow root, and plays on there', async () => {
    await open(`${scripts()}${ELEMENTS}<div id="box"></div>`);
    await playEach();
    const elements = await each((element) => element);
    const played = await each(progressOf);
    await page.$eval(
      '#box',
      (box, ...games) => box.attachShadow({ mode: 'closed' }).append(...games),
      ...elements,
    );
    assert.deepEqual(await Promise.all(elements.map(progressOf)), played);
    for (const [index, game] of GAMES.entries()) await game.makeMove(elements[index]);
  });

  it('leaves no worker, timer or listener behind, and plays on when put back', async () => {
    await open(
      `<script src="${host().add('/leaks.js', `(${trackLeaks})()`)}"></script>${scripts()}${ELEMENTS}`,
    );
    await playEach();
    assert.notDeepEqual(await page.evaluate(() => window.leaks()), []);
    const elements = await each((element) => element);
    const left = await page.evaluate(
      (...games) => (games.forEach((game) => game.remove()), window.leaks()),
      ...elements,
    );
    // A save that is under way goes on to its end, and keeps its time limit until then.
    assert.deepEqual(
      left.filter((leak) => !leak.includes('The database does not answer')),
      [],
    );
    await page.waitForFunction(() => window.leaks().length === 0);
    await page.evaluate((...games) => document.body.append(...games), ...elements);
    await playEach();
  });

  it('fits a 300-pixel column, in the room that the snippet reserves', async () => {
    const reserved = GAMES.map((game) => game.markup('style="display:block;height:640px"')).join('');
    await open(`<main style="width:300px">${reserved}</main>`);
    const room = () => page.$eval('main', (main) => [main.scrollWidth, main.scrollHeight]);
    assert.deepEqual(await room(), [300, 1920]);
    for (const { tag } of GAMES)
      await page.evaluate(async (tag) => {
        document.head.append(Object.assign(document.createElement('script'), { src: `/${tag}.js` }));
        await customElements.whenDefined(tag);
      }, tag);
    await playEach();
    assert.deepEqual(await room(), [300, 1920]);
    for (const box of (await each(layoutOf)).flat()) {
      const [x, , width] = box.split(',').map(Number);
      assert.ok(!(x < 0 || x + width > 300), box);
    }
  });
});

/** Runs in the page: `leaks()` then lists the workers, channels, timers and page-wide listeners that are still alive. */
function trackLeaks() {
  const alive = new Map();
  // WebKit's driver sets a timer of its own around each call.
  window.leaks = () => [...alive.values()].filter((leak) => !leak.includes('JavaScriptTimeout'));
  for (const [kind, end] of [
    ['Worker', 'terminate'],
    ['BroadcastChannel', 'close'],
  ]) {
    window[kind] = class extends window[kind] {
      constructor(...args) {
        alive.set(super(...args), kind);
      }
      [end]() {
        alive.delete(this);
        super[end]();
      }
    };
  }
  for (const kind of ['Timeout', 'Interval']) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (action, ms) => {
      const id = set(() => (kind === 'Timeout' && alive.delete(id), action()), ms);
      alive.set(id, `${kind} ${action}`);
      return id;
    };
    window[`clear${kind}`] = (id) => (alive.delete(id), clear(id));
  }
  for (const target of [window, document]) {
    const [add, remove] = [target.addEventListener.bind(target), target.removeEventListener.bind(target)];
    target.addEventListener = (type, listener, options) => {
      alive.set(listener, `${type} listener`);
      options?.signal?.addEventListener('abort', () => alive.delete(listener));
      add(type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => (
      alive.delete(listener),
      remove(type, listener, options)
    );
  }
}
