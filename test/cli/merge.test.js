import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newFolder, newLeague } from '../support/dartmgr.js';

test('reports what each copy added, corrected and removed, and what lost a conflict', async () => {
  const league = await newLeague();
  await league.importText('id,winner,loser,darts\na,Ann,Bob,24\nb,Ann,Bob,27\nc,Bob,Ann,30');
  for (const copy of ['away-1.json', 'away-2.json']) await league.run('export', '--out', copy);
  const game = (call, file) => league.run('game', ...call.split(' '), '--season', file);
  await game('edit a --darts 21', 'away-1.json');
  await game('remove b', 'away-1.json');
  await game('add --winner Cat --loser Ann --add-players', 'away-2.json');
  await game('edit c --darts 33', 'away-2.json');
  await game('edit c --darts 36', 'league.season.json');
  await game('edit c --darts 39', 'league.season.json');

  const { stdout, stderr } = await league.run('merge', 'away-*.json');
  assert.match(stdout, /away-1.json: 0 added, 1 corrected, 1 removed, 0 conflicts/);
  assert.match(stdout, /away-2.json: 1 added, 0 corrected, 0 removed, 1 conflict\./);
  assert.match(stderr, /Kept: darts 39. Lost: darts 33/);
  assert.deepEqual(
    (await league.json('game', 'list')).map(({ darts }) => darts),
    [21, 39, null],
  );
});

test('merges another season only when told to', async () => {
  const league = await newLeague();
  await league.run('sample', '--season', 'other.json');
  const refused = await league.attempt('merge', 'other.json');
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /--different-season/);
  await league.run('merge', 'other.json', '--different-season');
  const { title, games } = await league.report();
  assert.deepEqual([title, games > 0], ['League', true]);
});

test('JSON export loses nothing, imported into an empty folder or an empty season', async () => {
  const source = newFolder();
  await source.run('sample');
  const { stdout } = await source.run('export');
  assert.deepEqual(JSON.parse(stdout), JSON.parse(source.read('top-flights.season.json')));
  for (const target of [newFolder(), await newLeague()]) {
    target.write('shared.txt', stdout);
    await target.run('import', 'shared.txt');
    assert.deepEqual(await target.report(), await source.report());
  }
});

test('merging again after an undo says why nothing is added', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  await league.run('export', '--out', 'away.json');
  await league.run('game', 'add', '--winner', 'Ann', '--loser', 'Bob', '--season', 'away.json');
  assert.doesNotMatch((await league.run('merge', 'away.json')).stdout, /left out/);
  await league.run('undo');
  assert.match(
    (await league.run('merge', 'away.json')).stdout,
    /0 added.*\n.*left out 1 game removed or undone/,
  );
});

test('CSV export names whom it leaves out', async () => {
  const league = await newLeague('--players', 'Ann,Bob,Cat');
  await league.importText('winner,loser\nAnn,Bob');
  assert.match(
    (await league.run('export', '--format', 'csv')).stderr,
    /leaves out 1 player yet to play \(Cat\)/,
  );
  await league.importText('winner,loser\nCat,Bob');
  assert.equal((await league.run('export', '--format', 'csv')).stderr, '');
});

test('a list of a later version is reported, and undone', async () => {
  const league = await newLeague();
  const season = JSON.parse(league.read('league.season.json'));
  const withSponsors = (...sponsors) => JSON.stringify({ ...season, version: '1.9', sponsors });
  const oak = (boards) => ({ id: 'oak', seq: 1, name: 'Oak', boards, history: [`${boards}`] });
  league.write('league.season.json', withSponsors(oak(1)));
  league.write('away.json', withSponsors(oak(2), { id: 'elm', seq: 2 }));
  const { stdout, stderr } = await league.run('merge', 'away.json');
  assert.match(stdout, /1 conflict\.\n {2}added the "sponsors" record \[elm\]\n {2}corrected .*"Oak"/);
  assert.match(stderr, /Kept: boards 2\. Lost: boards 1\./);
  await league.run('undo');
  const [first, second] = JSON.parse(league.read('league.season.json')).sponsors;
  assert.deepEqual([first.boards, second.removed], [1, true]);
});

test('a leg dated years ahead, and a clock that says 1970, are questioned', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  await league.run('game', 'add', '--winner', 'Ann', '--loser', 'Bob', '--date', '2025-01-06');
  const away = JSON.parse(league.read('league.season.json'));
  away.games.push({ ...away.games[0], id: 'ahead', played: '2462-01-06' });
  league.write('away.json', JSON.stringify(away));
  assert.match(
    (await league.run('merge', 'away.json')).stderr,
    /1 game is dated in the future.*2462.*edit ahead/,
  );
  assert.match((await league.run('check')).stdout, /2462.*\n.*in the future/);

  const unset = newFolder({ NODE_OPTIONS: `--import ${new URL('unset-clock.js', import.meta.url)}` });
  unset.write('league.season.json', league.read('league.season.json'));
  assert.match((await unset.run('player', 'add', 'Cy')).stderr, /clock says 1970/);
  assert.match((await unset.run('check')).stdout, /clock says 1970/);
});
