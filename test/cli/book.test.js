import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { test } from 'node:test';
import { newLeague } from '../support/dartmgr.js';

const FILE = 'league.season.json';
const wins = async (league) => (await league.json('player', 'list')).map((row) => `${row.name} ${row.wins}`);
const words = (call) => call.split(' ');

test('players keep their games through a rename, a join and a removal', async () => {
  const league = await newLeague();
  await league.importText('winner,loser\nAnn,Bob\nAnne,Bob\n007,Bob');
  assert.match((await league.run('check')).stdout, /player join "Ann" "Anne"/);
  for (const call of [
    'join Ann Anne',
    'rename ann Annie',
    'remove Bob',
    'set 007 --team Oak --division North',
  ])
    await league.run('player', ...words(call));
  assert.deepEqual(await wins(league), ['007 1', 'Annie 2']);
  assert.equal((await league.json('game', 'list', '--team', 'oak')).length, 1);
  await league.run(...words('player restore Bob'));
  await league.run(...words('player anonymise Bob'));
  await league.run('undo', '--forget');
  assert.equal((await wins(league)).length, 3);
  for (const file of league.files()) assert.doesNotMatch(league.read(file), /"Bob"/);
});

test('two who were joined can be parted, and check then leaves them be', async () => {
  const league = await newLeague();
  await league.importText('winner,loser\nJon,Bob\nJohn,Bob');
  await league.run(...words('player join Jon John'));
  await league.run(...words('player separate Jon John'));
  assert.deepEqual(await wins(league), ['Bob 0', 'John 1', 'Jon 1']);
  assert.equal((await league.run('check')).stdout, 'Nothing looks wrong.\n');
});

test('a game is added, shown, corrected, removed and restored', async () => {
  const league = await newLeague('--players', 'Ann,Bob', '--start', '101');
  await league.run(
    ...words('game add --winner ann --loser Bob --darts 8 --winner_visits'),
    '61 x 40',
    '--loser-visits',
    '26 45',
  );
  const [{ id, checkout, first, loser_left }] = await league.json('game', 'list');
  assert.deepEqual([checkout, first, loser_left], [40, 'Ann', 30]);
  assert.match((await league.run('game', 'show', id.slice(0, 5))).stdout, /2 +bust +40 +45 +30\n +3 +40 +0/);
  assert.match((await league.run('game', 'edit', id, '--darts', '7')).stdout, /was: darts 8\n.*now: darts 7/);
  assert.equal((await league.attempt('game', 'edit', id, '--checkout', '32')).code, 1);
  await league.run('game', 'edit', id, ...words('--winner Cat --add-players --date 2026-01-06'));
  await league.run('game', 'remove', id);
  assert.deepEqual(await league.json('game', 'list'), []);
  await league.run('game', 'restore', id);
  const [game] = await league.json(...words('game list --player Cat --against Bob --to 2026-01-06'));
  assert.deepEqual([game.darts, game.first], [7, 'Cat']);
});

test('every change takes --dry-run, says what it did, and can be undone', async () => {
  const league = await newLeague('--players', 'Eve');
  await league.importText('id,winner,loser,darts\nleg1,Ann,Bob,24');
  league.write('more.csv', 'winner,loser\nCat,Dan');
  const state = async () =>
    (await league.run('export', '--format', 'csv')).stdout + (await league.run('report', '--json')).stdout;
  const before = await state();
  const calls = [
    'player add Cat',
    'player rename Ann Amy',
    'player join Eve Amy',
    'game edit leg1 --darts 27',
    'season set --title Other --limit suggested',
    'game remove leg1',
    'import more.csv --add-players',
  ];
  for (const call of calls) {
    const text = league.read(FILE);
    const dry = await league.run(...words(call), '--dry-run');
    assert.equal(league.read(FILE), text, call);
    assert.match(dry.stderr, /dry run/);
    assert.equal((await league.run(...words(call))).stdout, dry.stdout);
    assert.notEqual(league.read(FILE), text, call);
  }
  for (let left = calls.length; left > 0; left--)
    assert.match((await league.run('undo')).stdout, /^Undone: /);
  assert.equal(await state(), before);
  await league.run('undo', '--redo');
  await league.run('import', 'more.csv', '--add-players');
  assert.deepEqual(await wins(league), ['Ann 1', 'Bob 0', 'Cat 1', 'Dan 0', 'Eve 0']);
});

test('an undo outlasts a merge with a copy that has the mistake', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  await league.run(...words('game add --winner Ann --loser Bob'));
  copyFileSync(league.path(FILE), league.path('away.json'));
  await league.run('undo');
  await league.run('merge', 'away.json');
  assert.equal((await league.report()).games, 0);
  assert.match((await league.attempt('undo')).stderr, /nothing to undo/);
});

test('opens an undo record of the first version', async () => {
  const league = await newLeague();
  copyFileSync(new URL('fixtures/league.season.json', import.meta.url), league.path(FILE));
  copyFileSync(new URL('fixtures/undo-v1.json', import.meta.url), league.path(`.${FILE}.undo`));
  assert.equal((await league.run('undo')).stdout, 'Undone: Renamed Ann to Amy.\n');
  assert.deepEqual(await wins(league), ['Ann 1', 'Bob 0']);
});

test('a season is carried on, listed, removed and brought back', async () => {
  const league = await newLeague('--limit', '51');
  await league.importText('winner,loser\nAnn,Bob');
  const listed = async () =>
    (await league.json('season', 'list')).map((row) =>
      [row.title, row.players, row.games, row.dartLimit].join(),
    );
  await league.run('season', 'next', 'Summer');
  assert.deepEqual(await listed(), ['League,2,1,51', 'Summer,2,0,51']);
  await league.run('season', 'remove', 'league');
  assert.deepEqual(await listed(), ['Summer,2,0,51']);
  await league.run('undo');
  await league.run('undo');
  assert.deepEqual(await listed(), ['League,2,1,51']);
  await league.run('season', 'restore', 'summer');
  assert.equal((await listed()).length, 2);
  assert.equal((await league.attempt('season', 'remove', 'results.csv')).code, 1);
});

test('a change that changes nothing says so, and leaves nothing to undo', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  for (const call of ['player restore Ann', 'player rename Bob Bob', 'season set --limit 99'])
    assert.match((await league.run(...words(call))).stdout, /^Nothing to change .*\n$/, call);
  assert.match((await league.attempt('undo')).stderr, /nothing to undo/);
});

test('a keyed-in newcomer whose name is much like another’s gets a warning', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  const added = await league.run(...words('game add --winner Anne --loser Bob --add-players'));
  assert.match(added.stderr, /Anne is much like Ann/);
  const [{ id }] = await league.json('game', 'list');
  const edited = await league.run(...words(`game edit ${id} --loser Bobb --add-players`));
  assert.match(edited.stdout + edited.stderr, /Added the player Bobb[^]*Bobb is much like Bob/);
});
