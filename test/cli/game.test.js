import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newLeague } from '../support/dartmgr.js';

const words = (call) => call.split(' ');
const sixPlayers = () => newLeague('--players', 'Ann,Bob,Cy,Di,Ed,Flo');
const stored = (league) => JSON.parse(league.read('league.season.json'));
const figuresOf = async (league, name) =>
  (await league.report()).league.players.find((row) => row.name === name);
const CRICKET = words('game add --game cricket --winner Ann --loser Bob');
const NINE_DARTS = ['--winner-visits', 'T20+T19+T18 T17+T16+T15 DB+SB', '--loser-visits', 'S20+T20 miss'];

test('cricket is keyed in as totals, listed, corrected, removed and brought back', async () => {
  const league = await sixPlayers();
  const { stdout } = await league.run(...CRICKET, ...words('--darts 30 --winner-marks 25 --winner-high 6'));
  assert.match(stdout, /Ann beat Bob at cricket, 30 darts, 25 marks/);
  const [{ id, game, winner_marks, start }] = await league.json('game', 'list');
  assert.deepEqual([game, winner_marks, start], ['cricket', 25, null]);
  assert.deepEqual([stored(league).version, stored(league).games], ['1.1', []]);
  assert.match((await league.run('game', 'edit', id, '--winner-marks', '27')).stdout, /was: winner_marks 25/);
  assert.equal((await figuresOf(league, 'Ann')).mpr, 2.7);
  await league.run('game', 'remove', id);
  assert.deepEqual(await league.json('game', 'list'), []);
  assert.equal((await league.json('game', 'list', '--removed')).length, 1);
  await league.run('undo');
  assert.equal((await league.json('game', 'list')).length, 1);
});

test('cricket dart by dart is played through, and shown with its marks and points', async () => {
  const league = await sixPlayers();
  await league.run(...CRICKET, ...NINE_DARTS, '--darts', '9');
  const [{ id, first }] = await league.json('game', 'list');
  assert.equal(first, 'Ann');
  assert.match((await league.run('game', 'show', id)).stdout, /1 +T20\+T19\+T18 +9 +0 +S20\+T20 +3 +0\n/);
  assert.equal((await figuresOf(league, 'Ann')).mpr, 7);
});

test('a leg of cricket that cannot be true is refused with its cause, and changes nothing', async () => {
  const league = await sixPlayers();
  const before = league.read('league.season.json');
  for (const [flags, cause] of [
    [['--winner-marks', '20'], /a winner has at least 21/],
    [['--winner-high', '60'], /0 to 9 marks/],
    [['--checkout', '40'], /Cricket has no --checkout/],
    [['--winner-visits', 'T20 T19', '--loser-visits', 'miss'], /does not win the leg/],
    [['--winner-visits', '60 T19', '--loser-visits', 'miss'], /visit cannot be 60/],
    [NINE_DARTS.slice(0, 2), /the sides take turns/],
    [[...NINE_DARTS, '--loser-marks', '4'], /is 4, but the visits make it 3/],
  ])
    assert.match((await league.attempt(...CRICKET, ...flags)).stderr, cause);
  assert.equal(league.read('league.season.json'), before);
});

test('a pair’s checkout is the thrower’s, and a pair that grows to three leaves the list of format 1.0', async () => {
  const league = await sixPlayers();
  await league.run(
    ...words(
      'game add --winner Ann --winner-partner Cy --loser Bob --loser-partner Di --checkout 164 --checkout-by Cy',
    ),
  );
  const [{ id }] = await league.json('game', 'list');
  await league.run('game', 'edit', id, '--checkout', '161');
  const checkouts = async () => (await league.report()).league.players.filter((row) => row.highCheckout);
  assert.deepEqual(
    (await checkouts()).map((row) => [row.name, row.highCheckout]),
    [['Cy', 161]],
  );
  await league.run('game', 'edit', id, '--winner-partner', 'Cy, Ed', '--loser-partner', 'Di, Flo');
  assert.deepEqual(
    (await league.json('game', 'list')).map((row) => row.winner),
    ['Ann & Cy & Ed'],
  );
  assert.deepEqual(await league.json('game', 'list', '--removed'), []);
  assert.deepEqual([stored(league).games[0].removed, stored(league).legs.length], [true, 1]);
});
