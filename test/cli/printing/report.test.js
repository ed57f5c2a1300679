import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newFolder, newLeague } from '../../support/dartmgr.js';
import { readPdf } from '../../support/pdf.js';

const league = await newLeague();
await league.importText(`date,winner,loser,darts,checkout,start
2026-01-06,Ann,Bob,18,40,
2026-01-06,Ann,Bob,24,32,
2026-01-13,Bob,Ann,30,100,
2026-01-13,Zoë,Ann,21,60,
2026-01-13,Bob,Zoë,12,20,301`);
const order = async (...flags) => (await league.report(...flags)).standings.map(({ name }) => name).join();
const pdf = (name) => readPdf(league.read(name, null));

test('with no season, report says how to make one or try the sample', async () => {
  const { code, stderr } = await newFolder().attempt('report');
  assert.equal(code, 1);
  assert.match(stderr, /dartmgr init[^]*dartmgr sample/);
});

test('the terminal and the PDF show the same rows', async () => {
  const { stdout } = await league.run('report');
  const { stderr } = await league.run('report', '--pdf');
  assert.equal(stderr, 'Wrote league-report.pdf.\n');
  for (const text of [stdout.replace(/ +/g, ' '), (await pdf('league-report.pdf')).text])
    for (const row of ['Ann 4 2 2 .500', '2 Ann 21.0 L2', '1 Bob 100 13 Jan', '1 Bob 1 1 0 1.000'])
      assert.ok(text.includes(row), row);
});

test('flags narrow what is counted', async () => {
  assert.equal(await order(), 'Zoë,Ann,Bob');
  assert.equal(await order('--min-games', '2'), 'Ann,Bob,Zoë');
  assert.equal(await order('--as-of', '2026-01-06'), 'Ann,Bob,Zoë');
  assert.equal(await order('--game', '301'), 'Bob,Zoë');
  assert.equal(await order('--game', '701'), '');
  assert.equal(await order('--player', 'ZOË'), 'Zoë');
  assert.equal((await league.report('--title', 'Finals')).title, 'Finals');
});

test('a title, copies, a player’s page and a web page', async () => {
  await league.run('report', '--player', 'zoë', '--title', 'Finals', '--copies', '2', '--html');
  const { pages } = await pdf('league-report-zoë.pdf');
  assert.deepEqual(
    pages.map(({ lines }) => lines.slice(0, 2)),
    Array(2).fill(['FINALS', 'Zoë']),
  );
  assert.match(league.read('league-report-zoë.html'), /<h1>Zoë<\/h1>/);
});

test('a web page replaces an earlier report, but not the club’s own page', async () => {
  league.write('index.html', '<!doctype html><title>Our club</title>');
  assert.match((await league.attempt('report', '--html', 'index.html')).stderr, /--force/);
  assert.match(league.read('index.html'), /Our club/);
  await league.run('report', '--html', 'table.html');
  await league.run('report', '--html', 'table.html', '--title', 'Later');
  assert.match(league.read('table.html'), /<h1>Later/);
});

for (const [flags, code, message] of [
  ['--player Anne', 1, /no player "Anne". Did you mean "Ann"/],
  ['--player Ann --game 301', 1, /Ann is not in that table/],
  ['--division North', 1, /no division "North"/],
  ['--game cricket', 2, /"501", "301"/],
  ['--since 2026-02-01 --as-of 2026-01-01', 2, /earlier day to --since/],
  ['--as-of 2026-02-30', 2, /--as-of takes a day/],
  ['--copies 0', 2, /from 1 to 500/],
  ['--paper a5', 2, /a4 or letter/],
  ['--json --pdf -', 2, /standard output/],
  ['--pdf --font league.season.json', 1, /not a font/],
  ['--pdf --font missing.ttf', 1, /no such file/],
  ['--pdf league.season.json', 1, /the season itself/],
])
  test(`report ${flags} is refused with its reason`, async () => {
    const outcome = await league.attempt('report', ...flags.split(' '));
    assert.match(outcome.stderr, message);
    assert.deepEqual([outcome.code, outcome.stdout], [code, '']);
  });
