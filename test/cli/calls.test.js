import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { newFolder, newLeague, outcomeOf } from '../support/dartmgr.js';

const commandsIn = (help) =>
  [...help.split('Options:')[0].matchAll(/^ {2}dartmgr ((?:[a-z]+ )+)/gm)].map(([, words]) => words.trim());

test('tells its version, and completes commands', async () => {
  const { run } = newFolder();
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  assert.equal((await run('--version')).stdout, `${version}\n`);
  assert.match((await run('completion')).stdout, /--get-yargs-completions/);
  assert.match((await run('--get-yargs-completions', 'dartmgr', 'player', '')).stdout, /^rename/m);
});

test('every command has a place in the manual, and help with examples', async () => {
  const { run } = newFolder();
  const manual = readFileSync(new URL('../../docs/commands.md', import.meta.url), 'utf8');
  const helps = await Promise.all(
    [[], ['player'], ['game'], ['season']].map((group) => run(...group, '--help')),
  );
  const names = helps.flatMap(({ stdout }) => commandsIn(stdout));
  assert.ok(names.includes('game add') && names.includes('undo'));
  for (const name of names) assert.ok(manual.includes(`dartmgr ${name}`), `${name} in the manual`);
  assert.match((await run('game', 'add', '--help')).stdout, /Examples:\n\s+dartmgr game add/);
});

test('a wrong call exits with 2, bad data with 1, and each names the way out', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  const calls = [
    ['', 2, /Commands:/],
    ['repot', 2, /Did you mean "report"/],
    ['player ad Cat', 2, /Did you mean "add"/],
    ['player add', 2, /is missing/],
    ['game list --jsn', 2, /Did you mean --json/],
    ['game list --last 1 --last 2', 2, /more than once/],
    ['game add', 2, /--winner and --loser/],
    ['season set --limit 50', 2, /48 or 51/],
    ['player remove Anne', 1, /Did you mean "Ann"/],
    ['game add --winner Ann --loser Bob --checkout 169', 1, /169/],
    ['game remove nonesuch', 1, /game list/],
    ['import nowhere.csv', 1, /no such file/],
    ['init League', 1, /already there/],
    ['player list --season leage.season.json', 1, /Did you mean "league.season.json"/],
  ];
  for (const [call, code, message] of calls) {
    const outcome = await league.attempt(...call.split(' ').filter(Boolean));
    assert.deepEqual([outcome.code, outcome.stdout], [code, ''], call);
    assert.match(outcome.stderr, message);
  }
});

test('finds the only season, a real one before the sample', async () => {
  const folder = newFolder();
  assert.match((await folder.attempt('report')).stderr, /dartmgr init.*\n.*dartmgr sample/);
  await folder.run('sample', '--season', 'a.season.json');
  assert.equal((await folder.report()).title, 'Top Flights');
  await folder.run('init', 'Con');
  assert.ok(folder.has('con-league.season.json'));
  assert.equal((await folder.report()).title, 'Con');
  await folder.run('init', "Zoë's: 2026/27?");
  const { code, stderr } = await folder.attempt('report');
  assert.equal(code, 2);
  assert.match(stderr, /--season zoës-2026-27\.season\.json/);
});

test('is quiet when its reader closes the pipe, and still makes its change', async () => {
  const folder = newFolder();
  await folder.run('sample');
  for (const call of [['export'], ['player', 'add', 'Ann']]) {
    const child = folder.start(...call);
    child.stdout.destroy();
    assert.deepEqual(await outcomeOf(child), { code: 0, stdout: '', stderr: '' });
  }
  assert.match(folder.read('top-flights.season.json'), /"Ann"/);
});

test('a file of the wrong kind for its command, or two outputs in one stream, are refused', async () => {
  const league = await newLeague('--players', 'Ann,Bob');
  for (const [call, message] of [
    ['export --out league.xlsx', /as a \.json file.*\.csv/],
    ['report --pdf league.html', /as a \.pdf file/],
    ['merge results.csv', /dartmgr import "results.csv"/],
    ['newsletter --pdf - --html -', /Only one of --pdf and --html/],
    ['sheet --pdf - --csv -', /Only one of --pdf and --csv/],
  ])
    await assert.rejects(league.run(...call.split(' ')), message);
  assert.deepEqual(league.files(), ['league.season.json']);
});
