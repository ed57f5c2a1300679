// The league's real job, from the keypad at the board to the report on paper.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { after, before, test } from 'node:test';
import { launch, openPage, pageWith, serve } from '../support/browser.js';
import { newFolder } from '../support/dartmgr.js';
import { readPdf } from '../support/pdf.js';

const HOME = 'tuesday-league.season.json';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => Promise.all([browser.close(), server.close()]));

/** On the numeric keypad. A space is Enter. */
async function press(page, keys) {
  const names = { ' ': 'NumpadEnter', '-': 'NumpadSubtract' };
  for (const key of keys) await page.keyboard.press(names[key] ?? `Numpad${key}`);
}

/** Ann wins in 14 darts. Bob has thrown 12, for 231. */
async function playAndExport(folder) {
  const address = server.add(
    '/pub.html',
    pageWith('<darts-501 season="Tuesday League" players="Ann,Bob" keys="page">'),
  );
  const page = await openPage(browser, address);
  const session = await browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId: page.browserContext().id,
    downloadPath: folder.path(),
  });

  await press(page, ' 180 60 140 45 100 100 41 26 40 2');
  await page.waitForFunction(
    () => JSON.parse(document.querySelector('darts-501').exportSeason()).games.length,
  );
  // No more tonight. The board then offers the export.
  await press(page, '- ');
  await page.locator('darts-501 >>> ::-p-aria(Export[role="button"])').click();
  while (!folder.has(HOME)) await pause(20);
  assert.deepEqual(page.errors, []);
}

test('a leg at home and two away end up in the printed report', { timeout: 300_000 }, async () => {
  const folder = newFolder();
  await playAndExport(folder);

  folder.write('away.json', folder.read(HOME));
  const awayResults = `date,winner,loser,darts,checkout,winner_high,loser_left,first
2020-01-07,Bob,Ann,24,96,125,81,Bob
2020-01-07,Ζωή,Bob,30,32,85,101,Bob`;
  await folder.importText(awayResults, '--season', 'away.json');
  await folder.run('merge', 'away.json');
  await folder.run('report', '--pdf');
  const { lines, text } = await readPdf(folder.read('tuesday-league-report.pdf', null));

  assert.equal(lines[1], 'Tuesday League');
  assert.match(lines[2], /^501 · 3 players · 3 legs/);
  const expected = [
    // Place, movement, name, played, won, lost, ratio, and three times the points over the darts.
    /^1 = Ζωή 1 1 0 1\.000 50\.10 \d+ W$/, // 501 in 30
    /^2 1 Ann 2 1 1 \.500 78\.94 \d+ LW$/, // 501 + 420 in 14 + 21
    /^3 1 Bob 3 1 2 \.333 51\.45 \d+ WLL$/, // 231 + 501 + 400 in 12 + 24 + 30
    // DPGW, streak, highest visit and checkout, best game, first nine, 100+, 140+, 180s, checkout rate.
    /^2 Ann 14\.0 W1 180 40 14 140\.00 1 1 1 50%$/,
    /^3 Bob 24\.0 L2 125 96 24 68\.33 2 0 0 –$/,
    // The first places of high scores, high checkouts and best games, side by side.
    /^1 Ann 180 \d+ \w+ 1 Bob 96 7 Jan 1 Ann 14 \d+ \w+$/,
    // Head to head.
    /^3 Bob 0–1 1–1 ×$/,
  ];
  for (const row of expected) assert.match(text, new RegExp(row, 'm'));
});
