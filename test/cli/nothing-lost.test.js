import assert from 'node:assert/strict';
import { lstatSync, statSync, symlinkSync, truncateSync, utimesSync, watch } from 'node:fs';
import { test } from 'node:test';
import { newFolder, newLeague, onUnix, outcomeOf } from '../support/dartmgr.js';

const FILE = 'league.season.json';
const JOURNAL = `.${FILE}.undo`;
const names = async (league) => (await league.json('player', 'list')).map(({ name }) => name);

async function bigLeague(legs) {
  const league = await newLeague();
  await league.importText(`winner,loser\n${'Ann,Bob\n'.repeat(legs)}`);
  return league;
}

test('20 commands at once keep all 20 changes', async () => {
  const league = await newLeague();
  await Promise.all(Array.from({ length: 20 }, (_, index) => league.run('player', 'add', `Player ${index}`)));
  assert.equal((await names(league)).length, 20);
  assert.equal((await league.run('undo', '--list')).stdout.match(/Added/g).length, 20);
  assert.deepEqual(league.files(), [JOURNAL, FILE]);
});

test('a kill at any stage leaves the old season or the new, and bars nobody', async () => {
  const league = await bigLeague(3000);
  for (const stage of [/\.lock$/, /json\.\w+\.tmp$/, /undo\.\w+\.tmp$/, /\.undo$/]) {
    const child = league.start('game', 'add', '--winner', 'Bob', '--loser', 'Ann');
    const watcher = watch(league.path(), (_, name) => stage.test(name) && child.kill('SIGKILL'));
    await outcomeOf(child);
    watcher.close();
    const { games } = await league.report();
    assert.ok(games === 3000 || games === 3001);
    if (games === 3001) await league.run('undo');
    assert.equal((await league.run('player', 'add', 'Cat')).stderr, '');
    await league.run('undo');
    assert.deepEqual(league.files(), [JOURNAL, FILE, 'results.csv']);
  }
  assert.match((await league.run('undo')).stdout, /Imported 3,000 legs/);
});

test('an old lock from another computer is cleared', async () => {
  const league = await newLeague();
  const ticket = `.${FILE}.elsewhere.1.abc.lock`;
  league.write(ticket, '');
  utimesSync(league.path(ticket), new Date(2020, 0), new Date(2020, 0));
  await league.run('player', 'add', 'Ann');
  assert.equal(league.has(ticket), false);
});

test('a full disk leaves the old season, and says why', onUnix, async () => {
  const league = await bigLeague(200);
  const before = [FILE, JOURNAL].map((file) => league.read(file));
  const { code, stderr } = await league.inShell('ulimit -f 8; dartmgr player add Cat');
  assert.equal(code, 1);
  assert.match(stderr, /^Could not write league.season.json: there is no room on the disk/);
  assert.deepEqual(
    [FILE, JOURNAL].map((file) => league.read(file)),
    before,
  );
  assert.deepEqual(league.files(), [JOURNAL, FILE, 'results.csv']);
});

test('a linked season stays a link', onUnix, async () => {
  const folder = newFolder();
  await folder.run('init', 'League', '--season', 'real.json');
  symlinkSync('real.json', folder.path(FILE));
  await folder.run('player', 'add', 'Ann');
  assert.ok(lstatSync(folder.path(FILE)).isSymbolicLink());
  assert.match(folder.read('real.json'), /"Ann"/);
});

test('fields of a later minor version survive every rewrite', async () => {
  const league = await bigLeague(1);
  const season = { ...JSON.parse(league.read(FILE)), version: '1.7' };
  const holders = ({ settings, players, games }) => [
    settings,
    players[0],
    games[0],
    games[0].sides[0],
    games[0].format,
  ];
  for (const holder of [season, ...holders(season)]) holder.later = { kept: true };
  league.write(FILE, JSON.stringify(season));
  const calls = [
    `game edit ${season.games[0].id} --darts 24`,
    'player rename Ann Amy',
    'season set --limit 51',
    'undo',
  ];
  for (const call of calls) await league.run(...call.split(' '));
  const after = JSON.parse(league.read(FILE));
  assert.equal(after.version, '1.7');
  for (const holder of [after, ...holders(after)]) assert.deepEqual(holder.later, { kept: true });
});

test('a file past 250 MB is refused, and a damaged season is left as it is', async () => {
  const league = await newLeague();
  league.write('huge.json', '');
  truncateSync(league.path('huge.json'), 251e6);
  for (const call of ['import huge.json', 'merge huge.json', 'report --season huge.json'])
    await assert.rejects(league.run(...call.split(' ')), /with 1: huge.json is too large.*250 MB/);
  truncateSync(league.path(FILE), 60);
  await assert.rejects(league.run('player', 'add', 'Ann'), /with 1: .*cut short/);
  assert.equal(statSync(league.path(FILE)).size, 60);
});

test('names with control characters cannot drive the terminal', async () => {
  const league = await bigLeague(1);
  const hostile = JSON.stringify('A\x1b[2J\x9b31m\x07\r\u202enn');
  league.write(FILE, league.read(FILE).replace('"Ann"', hostile).replace('"League"', hostile));
  for (const call of [
    'report',
    'report --json',
    'player list',
    'game list',
    'season list',
    'export',
    'export --format csv',
    'player remove \x1b[2J',
  ]) {
    const { stdout, stderr } = await league.attempt(...call.split(' '));
    assert.match(stdout + stderr, /2J/, call);
    assert.doesNotMatch((stdout + stderr).replace(/\r?\n/g, ''), /[\p{Cc}\u202e]/u, call);
  }
});

test("an export never lands on the season, an unmerged copy or the user's own file", async () => {
  const league = await bigLeague(1);
  await league.run('export', '--out', 'away.json');
  await league.run('export', '--out', 'away.json');
  await league.run('player', 'add', 'Cat', '--season', 'away.json');
  for (const file of [FILE, 'away.json', 'results.csv']) {
    const before = league.read(file);
    assert.equal((await league.attempt('export', '--out', file)).code, 1);
    assert.equal(league.read(file), before);
  }
  assert.equal((await league.attempt('export', '--out', `./${FILE}`, '--force')).code, 1);
  await league.run('export', '--out', 'results.csv', '--force');
  await league.run('export', '--out', 'results.csv');
});
