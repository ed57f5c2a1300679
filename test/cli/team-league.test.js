import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setScores } from '../../core/league/edits/results.ts';
import { liveFixtures } from '../../core/league/fixture-list.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { context } from '../core/season/league.js';
import { newLeague } from '../support/dartmgr.js';

const TEAMS = ['Anchor', 'Bell', 'Crown', 'Dolphin', 'Eagle', 'Fox', 'George', 'Horse', 'Imperial', 'Jester'];
const FILE = 'league.season.json';
const FIVE_FOUR = '2-1; 2-0; 2-1; 2-0; 2-1; 0-2; 1-2; 0-2; 1-2';

/** A copy in which the team that is earlier in the alphabet has won 6-3, in all fixtures but those named. */
function usualResults(text, others) {
  const season = parseSeason(text);
  const usual = liveFixtures(season).filter(({ home, away }) => !others.includes(`${home} ${away}`));
  return serialiseSeason(
    setScores(
      season,
      new Map(usual.map(({ id, home, away }) => [id, home < away ? [6, 3] : [3, 6]])),
      context,
    ),
  );
}

test('a season of ten teams, with every ruling, gives the table worked out by hand', async () => {
  const league = await newLeague();
  const run = (call, ...rest) => league.run(...call.split(' '), ...rest);
  await run('team add --division One', ...TEAMS);
  await run('rules --card british --close-loss 1');
  await run('fixtures make --start 2025-09-02');
  league.write(
    'away.json',
    usualResults(league.read(FILE), ['bell anchor', 'crown dolphin', 'eagle fox', 'george horse']),
  );
  await run('merge away.json');

  await run('fixtures result Bell Anchor 5-4');
  await run(
    'fixtures result George Horse --add-players --feat',
    'Gus 180 x2',
    '--line',
    `Gus v Hal ${FIVE_FOUR}`,
  );
  await run('fixtures postpone Crown Dolphin --reason Snow');
  await run('fixtures walkover Eagle Fox --to Fox --reason Absent');
  await run('fixtures forfeit George Horse --line 1 --by George --reason Ineligible');
  await run('fixtures void Anchor Imperial --reason Abandoned');
  await run('team deduct Bell 3 --reason Late');
  await run('team award Dolphin 2 --reason Appeal');
  await run('team withdraw Jester --reason Closed');

  const table = async () =>
    (await league.report()).league.tables[0].rows.map((row) =>
      ['place', 'team', 'played', 'won', 'lost', 'for', 'against', 'points']
        .map((field) => row[field])
        .join(' '),
    );
  assert.deepEqual(await table(), [
    '1 Anchor 15 14 1 88 47 29',
    '2 Bell 16 15 1 92 52 27',
    '3 Crown 15 11 4 78 57 22',
    '4 Dolphin 15 10 5 75 60 22',
    '5 Fox 16 7 9 72 72 14',
    '6 Eagle 16 7 9 66 78 14',
    '7 George 16 3 13 58 86 7',
    '8 Horse 16 3 13 56 88 6',
    '9 Imperial 15 0 15 45 90 0',
  ]);
  const { stdout } = await run('table');
  for (const reason of ['Snow', 'Absent', 'Ineligible', 'Abandoned', 'Late', 'Appeal', 'Closed'])
    assert.match(stdout, new RegExp(`^\\[\\d\\] .*: ${reason}\\.$`, 'm'));
  assert.deepEqual(
    (await league.json('fixtures', 'outstanding')).map(({ home, status }) => [home, status]),
    [['Crown', 'postponed']],
  );

  await run('undo');
  await run('rulings remove 5');
  assert.deepEqual((await table()).slice(0, 2), ['1 Bell 18 17 1 104 58 34', '2 Anchor 17 16 1 100 53 33']);
});

test('doubts are warned of, and bad input and dry runs change nothing', async () => {
  const league = await newLeague();
  await league.run('team', 'add', 'Crown A', 'Crown B');
  const { stderr } = await league.run('player', 'add', 'Ghost Player', '--team', 'Crwon');
  assert.match(stderr, /Crwon is much like Crown A and Crown B.*Ghost Player looks like a stand-in/s);
  const before = league.read(FILE);
  const result = (...args) => league.attempt('fixtures', 'result', 'Crown A', ...args);
  const outcomes = await Promise.all([
    result('Crown B', '5-4', '--dry-run'),
    result('Crown B', '54'),
    result('Crown B'),
    result('Rose', '5-4'),
    result('Crown B', '--feat', 'Zed 180'),
  ]);
  assert.deepEqual(
    outcomes.map(({ code }) => code),
    [0, 2, 2, 1, 1],
  );
  assert.match(outcomes[4].stderr, /no player "Zed"/);
  assert.equal(league.read(FILE), before);
});

test('a merge says what each captain had, where they differ', async () => {
  const league = await newLeague();
  await league.run('team', 'add', 'Crown', 'Rose');
  league.write('away.json', league.read(FILE));
  await league.run('fixtures', 'result', 'Crown', 'Rose', '5-4', '--date', '2025-09-02');
  await league.run(
    'fixtures',
    'result',
    'Crown',
    'Rose',
    '4-5',
    '--date',
    '2025-09-02',
    '--season',
    'away.json',
  );
  const { stdout, stderr } = await league.run('merge', 'away.json');
  assert.match(stdout, /1 conflict/);
  assert.match(stderr, /the score of Crown v Rose\. Kept: (5-4\. Lost: 4-5|4-5\. Lost: 5-4)\./);
});
