import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newLeague } from '../support/dartmgr.js';

/** Asserts that the call fails so, and leaves the season as it was. */
async function refuses(league, code, message, ...args) {
  const before = league.read('league.season.json');
  const outcome = await league.attempt(...args);
  assert.match(outcome.stderr, message);
  assert.equal(outcome.code, code);
  assert.equal(league.read('league.season.json'), before);
}

test('fixtures are drawn, listed, moved, put in calendars and undone', async () => {
  const league = await newLeague();
  await league.run('team', 'add', 'Crown A', 'Crown B', '--venue', 'The Crown');
  await league.run('team', 'add', 'Swan', '../Fox', '--venue', 'The Swan');
  const make = ['fixtures', 'make', '--start', '2026-09-01', '--skip', '2026-09-08', '2026-09-18'];
  assert.match(
    (await league.run(...make, '--dry-run')).stdout,
    /12 fixtures on 6 nights, 2026-09-01 to 2026-10-20/,
  );
  assert.deepEqual(await league.json('fixtures', 'list'), []);
  await league.run(...make);
  const list = await league.json('fixtures', 'list');
  assert.deepEqual(
    list.slice(1, 3).map(({ date, score }) => [date, score]),
    [
      ['2026-09-01', null],
      ['2026-09-22', null],
    ],
  );

  const moved = await league.run('fixtures', 'move', list[0].home, list[0].away, '--to', '2026-09-22');
  assert.match(moved.stderr, /already plays that day/);
  await league.run('undo');
  assert.deepEqual(await league.json('fixtures', 'list'), list);

  await league.run('fixtures', 'calendars');
  assert.equal(league.read('calendars/fox.ics').match(/BEGIN:VEVENT/g).length, 6);
  await league.run('team', 'add', 'Crown C', '--venue', 'The Crown');
  await refuses(league, 1, /Crown A, Crown B, Crown C share one board at The Crown/, ...make);
});

test('a cup is played out, shown as a bracket, and corrected', async () => {
  const league = await newLeague('--players', 'Ann,Bob,Cy');
  await league.run('cup', 'draw', 'Cup', '--entrants', 'Ann, Bob, Cy', '--seeded');
  await refuses(
    league,
    1,
    /no tie in Cup\. Still to play: Bob v Cy/,
    'cup',
    'result',
    'Cup',
    'Ann',
    'Cy',
    '3-1',
  );
  await league.run('cup', 'result', 'Cup', 'cy', 'Bob', '3-1');
  await league.run('cup', 'walkover', 'Cup', 'Cy', 'Ann');
  assert.deepEqual((await league.run('cup', 'show', 'Cup')).stdout.split('\n').slice(4, 11), [
    'Ann ────────┐',
    '            ├ Ann ────┐',
    '(bye) ──────┘         │',
    '                      ├ Cy',
    'Bob ───── 1 ┐         │',
    '            ├ Cy  w/o ┘',
    'Cy ────── 3 ┘',
  ]);
  const correction = ['cup', 'result', 'Cup', 'Bob', 'Cy', '3-1'];
  await refuses(league, 1, /a later tie has been played: Ann v Cy/, ...correction);
  await league.run(...correction, '--force');
  assert.deepEqual((await league.json('cup', 'next'))[0].sides, ['Ann', 'Bob']);
  await league.run('undo');
  const { winner, rounds } = await league.json('cup', 'show', 'Cup');
  assert.deepEqual([winner, rounds[0][0].sides], ['Cy', ['Ann', null]]);
});

test('pairs are named in either order, and a misspelt entrant is questioned', async () => {
  const league = await newLeague('--players', 'Ann,Bob,Cy,Dee');
  await refuses(league, 1, /Did you mean "Dee"/, 'cup', 'draw', 'Pairs', '--entrants', 'Ann & Bob,Cy & Dea');
  await league.run('player', 'add', 'Hill, Eve');
  await league.run('cup', 'draw', 'Singles', '--entrants', 'Ann,Hill, Eve,Bob');
  assert.deepEqual((await league.json('cup', 'show', 'Singles')).entrants, ['Ann', 'Hill, Eve', 'Bob']);
  await league.run('cup', 'draw', 'Pairs', '--entrants', 'Ann & Bob,Cy+Dee');
  await league.run('cup', 'result', 'Pairs', 'Dee & Cy', 'Ann+Bob', '2-0');
  assert.equal((await league.json('cup', 'show', 'Pairs')).winner, 'Cy & Dee');
});
