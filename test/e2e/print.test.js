// The site's printing module, and the web page that `report --html` writes, in a real browser.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { accessibilityFaults, launch, openPage, serve } from '../support/browser.js';
import { newFolder, newLeague } from '../support/dartmgr.js';
import { readPdf } from '../support/pdf.js';

const sample = newFolder();
let browser, server;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve('dist/site', '/our/club/'), sample.run('sample')]);
});
after(() => Promise.all([browser.close(), server.close()]));

/** From a page elsewhere on the site, under a strict policy. */
async function printInBrowser(method, seasonText) {
  const policy = { 'content-security-policy': "default-src 'self'" };
  const page = await openPage(
    browser,
    server.add('/blank.html', '<!doctype html><title>Test</title>', policy),
  );
  const print = async (method, text) => {
    const { pdf, ...rest } = await (await import('/our/club/print/index.js'))[method](text);
    return { ...rest, type: pdf.type, bytes: [...new Uint8Array(await pdf.arrayBuffer())] };
  };
  return page.evaluate(print, method, seasonText).finally(() => page.close());
}

for (const [method, command] of [
  ['printReport', 'report'],
  ['printSheet', 'sheet'],
])
  test(`the browser makes the same ${command} as dartmgr`, async () => {
    const { bytes, ...printout } = await printInBrowser(method, sample.read('top-flights.season.json'));
    assert.deepEqual(printout, { name: `top-flights-${command}.pdf`, type: 'application/pdf', missing: '' });
    const { pages } = await readPdf(bytes);
    await sample.run(command, '--pdf', '--paper', pages[0].width === 612 ? 'letter' : 'a4');
    assert.deepEqual(pages, (await readPdf(sample.read(printout.name, null))).pages);
  });

test('the browser names the letters that it cannot print', async () => {
  const league = await newLeague('--players', '山田,Bob');
  assert.match((await printInBrowser('printSheet', league.read('league.season.json'))).missing, /山 田/);
});

for (const [width, dark] of [
  [360, false],
  [1440, true],
])
  test(`the report’s web page fits ${width} pixels, and axe finds nothing`, async () => {
    const { stdout } = await sample.run('report', '--html', '-');
    const page = await openPage(browser, server.add('/report.html', stdout), { width, dark });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.close();
  });

test('on a phone, the contents lead to each table and back, and no word is broken', async () => {
  const league = await newLeague('--players', 'Bob');
  await league.importText('winner,loser,darts,checkout\nBartholomew Featherstonehaugh,Bob,21,40\n');
  const { stdout } = await league.run('report', '--html', '-');
  const page = await openPage(browser, server.add('/phone.html', stdout), { width: 390, touch: true });
  const seen = await page.evaluate(() => {
    const linesOf = (node, { index, 0: word }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length;
    };
    const names = [...document.querySelectorAll('tbody th')].map((cell) => cell.firstChild);
    return {
      titles: [...document.querySelectorAll('h2')].map((title) => title.textContent),
      reached: [...document.querySelectorAll('nav a')].map(
        ({ hash }) => document.querySelector(`${hash}:has([href="#contents"]) h2`).textContent,
      ),
      mostLines: Math.max(
        ...names.flatMap((node) => [...node.data.matchAll(/\S+/g)].map((word) => linesOf(node, word))),
      ),
    };
  });
  assert.deepEqual(seen.reached, seen.titles);
  assert.equal(seen.mostLines, 1);
  await page.close();
});
