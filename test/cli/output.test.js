import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { newFolder, newLeague, onUnix } from '../support/dartmgr.js';

async function sampleFolder() {
  const folder = newFolder();
  await folder.run('sample');
  return folder;
}

test('redirected output that the disk cuts short fails, and says why once', onUnix, async () => {
  const folder = await sampleFolder();
  for (const call of ['export', 'export --format csv', 'game list', 'game list --json']) {
    const { code, stderr } = await folder.inShell(`ulimit -f 8; dartmgr ${call} > out`);
    assert.equal(code, 1, call);
    assert.match(stderr, /^Could not write all of the output: there is no room on the disk.*\n$/);
  }
});

test('output to a full device fails', { skip: !existsSync('/dev/full') }, async () => {
  const league = await newLeague();
  for (const call of ['export > /dev/full', 'export --out /dev/full']) {
    const { code, stderr } = await league.inShell(`dartmgr ${call}`);
    assert.equal(code, 1, call);
    assert.match(stderr, /no room on the disk/);
  }
});

test('JSON on standard output is ASCII, and merges back as it was after PowerShell has saved it', async () => {
  const league = await newLeague('--players', 'Zoë,Ян 🎯');
  await league.run('game', 'add', '--winner', 'Zoë', '--loser', 'Ян 🎯');
  for (const call of ['export', 'report --json', 'player list --json', 'game list --json']) {
    const { stdout } = await league.run(...call.split(' '));
    assert.match(stdout, /^[\n -~]+$/, call);
    assert.match(JSON.stringify(JSON.parse(stdout)), /Ян 🎯/);
  }
  const { stdout } = await league.run('export');
  league.write('away.json', Buffer.from(`\ufeff${stdout}`, 'utf16le'));
  const before = league.read('league.season.json');
  await league.run('merge', 'away.json');
  assert.equal(league.read('league.season.json'), before);

  league.write('away.json', Buffer.from(`\ufeff${before.replace('Zoë', 'Zo├½')}`, 'utf16le'));
  await assert.rejects(league.run('merge', 'away.json'), /"Zo├½" looks garbled/);
});

test('--json names a file on every command that has it', async () => {
  const folder = await sampleFolder();
  const [{ id }] = await folder.json('game', 'list');
  const calls = [
    ...['season show', 'season list', 'player list', 'game list', `game show ${id}`],
    ...['check', 'report', 'coach Otto', 'handicap Otto Wilf'],
  ];
  for (const [index, call] of calls.entries()) {
    const words = call.split(' ');
    const [{ stdout }, printed] = await Promise.all([
      folder.run(...words, '--json', `${index}.json`),
      folder.json(...words),
    ]);
    assert.equal(stdout, '', call);
    assert.deepEqual(JSON.parse(folder.read(`${index}.json`)), printed, call);
  }
});

test('--json is still a plain flag before any other word', async () => {
  const league = await newLeague('--players', 'Ann');
  for (const call of ['--json .', '--json true', '--json=true', '--json -'])
    assert.equal(JSON.parse((await league.run('season', 'list', ...call.split(' '))).stdout).length, 1, call);
  for (const call of ['--no-json', '--json false'])
    assert.match((await league.run('season', 'list', ...call.split(' '))).stdout, /^File/, call);
});

test('--json replaces its own earlier file, and no other unless forced', async () => {
  const league = await newLeague('--players', 'Ann');
  const listTo = (...words) => league.run('player', 'list', '--json', ...words);
  await listTo('players.json');
  await listTo('players.json');
  await league.run('player', 'remove', 'Ann');
  await listTo('players.json');
  await league.run('export', '--out', 'away.json');
  await assert.rejects(listTo('away.json'), /holds something else/);
  await assert.rejects(listTo('away.json', '--season', 'away.json', '--force'), /the season itself/);
  await assert.rejects(listTo('league.season.json', '--force'), /the name of a season/);
  await listTo('away.json', '--force');
  assert.equal(league.read('away.json'), league.read('players.json'));
});
