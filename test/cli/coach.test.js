import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { newLeague } from '../support/dartmgr.js';
import { readPdf } from '../support/pdf.js';

let league;
before(async () => {
  league = await newLeague('--players', 'Zoë,Bob,New');
  // Zoë averages 60.1 and Bob 37.6, over five legs that she starts.
  await league.importText(`winner,loser,darts,loser_left,first\n${'Zoë,Bob,25,200,Zoë\n'.repeat(5)}`);
});

async function assertRefused(args, code, message) {
  const outcome = await league.attempt(...args);
  assert.equal(outcome.code, code, args.join(' '));
  assert.match(outcome.stderr, message);
}

test('coach goes by the average where there are only results', async () => {
  const { stdout } = await league.run('coach', 'zoë');
  assert.match(stdout, /Spread: 15 mm, likely \d+ to \d+, from an average of 60\.1\./);
  assert.match(stdout, /To score: T20/);
  assert.match(stdout, / 32 {2}D16/);
});

test('coach --pdf prints one page for a newcomer', async () => {
  await league.run('coach', 'New', '--average', '25', '--double', 'd16', '--pdf');
  const { text, pages } = await readPdf(league.read('league-coach-new.pdf', null));
  assert.equal(pages.length, 1);
  for (const part of ['New', '39 mm', 'an average of 25.0', 'S7', '32 D16+', 'assumes'])
    assert.ok(text.includes(part), part);
});

test('coach --json takes 50 darts at the bull', async () => {
  const { sigmaMm, basis, routes } = await league.json('coach', 'New', '--bull', '2,7,41,0');
  assert.deepEqual([Math.round(sigmaMm), basis, routes.length], [25, '50 darts at the bull', 169]);
});

test('too few visits, and wrong calls, are explained', async () => {
  await assertRefused(['coach', 'New'], 1, /New has too few visits.*0 of 30.*--average/);
  await assertRefused(['coach', 'Nobody'], 1, /no player "Nobody"/);
  await assertRefused(['coach', 'New', '--average', '400'], 2, /from 10 to 130/);
  await assertRefused(['coach', 'New', '--bull', '1,2,3,4'], 2, /add up to 50/);
  await assertRefused(['coach', 'Bob', '--double', '21'], 2, /1 to 20, or bull/);
  await assertRefused(['handicap', 'Bob', 'bob'], 2, /two different players/);
  await assertRefused(['handicap', 'Bob', 'New'], 1, /New has too few visits/);
});

test('handicap keeps the stronger on the start and lowers the weaker', async () => {
  const [stronger, weaker] = await league.json('handicap', 'Bob', 'Zoë', '--start', '701');
  assert.deepEqual([stronger.name, stronger.start, weaker.name], ['Zoë', 701, 'Bob']);
  assert.ok(weaker.start > 250 && weaker.start < 450, String(weaker.start));
  assert.ok(Math.abs(weaker.winChance - 0.5) < 0.01);
});

test('with no names it lists the league, and says who is left out', async () => {
  const { stdout, stderr } = await league.run('handicap');
  assert.match(stdout, /Zoë +501 .*\nBob +\d+ +50%/);
  assert.match(stderr, /too few visits: 1 player/);
});

test('a large league’s handicaps show their progress, apart from the JSON', async () => {
  const large = await newLeague('--players', Array.from({ length: 20 }, (_, index) => `P${index}`).join());
  const rows = Array.from(
    { length: 100 },
    (_, leg) => `P${leg % 20},P${(leg + 1) % 20},${20 + (leg % 20)},200,P${leg % 20}`,
  );
  await large.importText(`winner,loser,darts,loser_left,first\n${rows.join('\n')}`);
  const { stdout, stderr } = await large.run('handicap', '--json');
  assert.equal(JSON.parse(stdout).length, 20);
  assert.match(stderr, /0 of 20 done[^]*16 of 20 done/);
});

for (const command of [['report'], ['coach', 'Zoë'], ['handicap']])
  test(`${command[0]} --json is pure ASCII, and can name a file`, async () => {
    const { stdout } = await league.run(...command, '--json');
    assert.match(stdout, /^[ -~\n]+$/);
    assert.match(stdout, /Zo\\u00eb/);
    await league.run(...command, '--json', `${command[0]}.json`);
    assert.equal(league.read(`${command[0]}.json`), stdout);
  });
