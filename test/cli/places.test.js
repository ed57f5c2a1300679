// Seasons behind links, in sync folders and on odd drives.
import assert from 'node:assert/strict';
import { mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { newFolder, newLeague, onUnix } from '../support/dartmgr.js';

const FILE = 'league.season.json';

test('a relative link is removed and comes back, by restore and by undo', onUnix, async () => {
  const folder = newFolder();
  mkdirSync(folder.path('sync'));
  await folder.run('init', 'League', '--season', 'sync/real.json');
  symlinkSync('sync/real.json', folder.path(FILE));
  await folder.run('player', 'add', 'Ann');

  await folder.run('season', 'remove');
  assert.match(folder.read(`removed-seasons/${FILE}`), /"Ann"/);
  await folder.run('undo');
  assert.equal(readlinkSync(folder.path(FILE)), 'sync/real.json');
  assert.match((await folder.run('undo', '--season', FILE)).stdout, /Added Ann/);

  await folder.run('season', 'remove');
  await folder.run('season', 'restore', 'league');
  assert.equal(readlinkSync(folder.path(FILE)), 'sync/real.json');
  assert.deepEqual(folder.files(), [FILE, 'removed-seasons', 'sync']);
});

test('a link that leads nowhere is named, and never written over', onUnix, async () => {
  const league = await newLeague();
  symlinkSync('stick/away.json', league.path('away.json'));
  for (const call of [
    'init Away --season away.json',
    'init Away --season away.json --dry-run',
    'export --out away.json',
    'player list --season away.json',
  ])
    await assert.rejects(
      league.run(...call.split(' ')),
      /away.json is a link to stick\/away.json, which is not/,
    );
  assert.equal(readlinkSync(league.path('away.json')), 'stick/away.json');
});

test('a sync service’s copies beside the season get a hint, and other files none', async () => {
  const league = await newLeague();
  const copies = [
    'league.season (conflicted copy).json',
    "league.season (Ann's conflicted copy 2026-01-06).json",
    'league.season.sync-conflict-20260106-201500-ABCDEFG.json',
    'league.season-LAPTOP.json',
    'league.season (1).json',
    'league.season 2.json',
  ];
  for (const name of [...copies, 'league-export.json', 'league-2.json'])
    league.write(name, league.read(FILE));
  const hinted = ({ stderr }) =>
    [...stderr.matchAll(/dartmgr merge "(.*?)"/g)].map(([, name]) => name).sort();
  assert.deepEqual(hinted(await league.run('player', 'add', 'Ann')), copies.toSorted());
  assert.deepEqual(hinted(await league.run('merge', ...copies.slice(1))), [copies[0]]);
});

test('a change can be made where realpathSync.native fails', async () => {
  const mock = "import fs from 'node:fs'; fs.realpathSync.native = () => { throw new Error('EISDIR'); };";
  const folder = newFolder({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(mock)}` });
  await folder.run('init', 'League');
  await folder.run('player', 'add', 'Ann');
  assert.match(folder.read(FILE), /"Ann"/);
});
