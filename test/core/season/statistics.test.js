import assert from 'node:assert/strict';
import { test } from 'node:test';
import { teamsByLegs } from '../../../core/league/team-legs.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { formatName, formatRatio, formatStreak } from '../../../core/season/statistics/notation.ts';
import { progressOf } from '../../../core/season/statistics/progress.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import * as tables from '../../../core/season/statistics/tables.ts';
import { assertHas, context, FIXTURE, idOf, league, namesIn, play, rowOf } from './league.js';

const marks = (board) => board.map(({ name, value }) => `${name} ${value}`);
const records = (rows) => rows.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
const times = (count, leg) => Array(count).fill(leg);
const fixture = parseSeason(FIXTURE);

test('the fixture’s figures, as worked out on paper', () => {
  const statistics = seasonStatistics(fixture);
  assert.equal(statistics.games, 4);
  assert.deepEqual(records(statistics.standings), ['Cy 1-0', 'Ann 2-1', 'Bob 1-2']);
  const [cy, ann, bob] = statistics.standings;
  assertHas(cy, { dpgw: 51, average: 20, bestGame: null, firstNine: null, maximums: null, rating: 1500 });
  assertHas(ann, { dpgw: 15.5, average: (3 * 1501) / 82, firstNine: 461 / 3, streak: -1, form: 'WWL' });
  assertHas(ann, { tons: 1, tonForties: 2, maximums: 1, checkoutRate: 1, highCheckout: 40, bestGame: 11 });
  // His handicap win gives him no 180, checkout or darts.
  assertHas(bob, { dpgw: null, average: (3 * 625) / 30, highScore: 100, maximums: 0, checkoutRate: null });
  assert.deepEqual(marks(statistics.highScores).slice(0, 5), [
    'Ann 180',
    'Ann 141',
    'Ann 140',
    'Ann 100',
    'Bob 100',
  ]);
  assert.deepEqual(marks(statistics.highCheckouts), ['Ann 40', 'Ann 32']);
  assert.deepEqual(marks(statistics.bestGames), ['Ann 11', 'Ann 20']);
  assert.deepEqual(marks(statistics.streaks), ['Ann 2']);
});

test('other formats, pairs, teams, divisions and matches have tables of their own', () => {
  const others = tables.otherTables(fixture);
  assert.deepEqual(
    others.map((table) => [formatName(table.format), records(seasonStatistics(fixture, table).standings)]),
    [
      ['301 DI/MO', ['Cy 1-0', 'Ann 0-1']],
      ['501', ['Ann & Cy 1-0']],
    ],
  );
  assert.deepEqual(records(teamsByLegs(fixture)), ['Red Lion 3-1', 'Old Oak 1-2']);
  assert.deepEqual(tables.divisionsOf(fixture), ['North', 'South']);
  assertHas(seasonStatistics(fixture, { division: 'south' }), { games: 1, highScores: [] });
  assert.deepEqual(namesIn(fixture, { division: 'North' }), ['Ann', 'Bob']);
  assert.deepEqual(records(tables.matchTable(fixture)), ['Ann 1-0', 'Bob 0-1']);
  assert.equal(tables.headToHead(fixture).get('ann').get('bob'), 2);
});

test('a match is won by sets, and not at all while unfinished or drawn', () => {
  const inMatch = (match, winners) => [...winners].map((w) => [w === 'A' ? 'Ann>Bob' : 'Bob>Ann', { match }]);
  const table = (match, winners) => records(tables.matchTable(play(league(), ...inMatch(match, winners))));
  assert.deepEqual(table({ id: 'm', legs: 3, sets: 2 }, 'AAAAABBBAABBB'), ['Bob 1-0', 'Ann 0-1']);
  assert.deepEqual(table({ id: 'm', legs: 3 }, 'AAB'), []);
  assert.deepEqual(table({ id: 'm' }, 'AB'), ['Ann 0-0', 'Bob 0-0']);
  assert.deepEqual(table({ id: 'm' }, 'BAA'), ['Ann 1-0', 'Bob 0-1']);
});

test('standings go by ratio, wins, then name; too few games go to the bottom', () => {
  const season = play(
    league('zed', 'Émile', 'Ann', 'Bob', 'Fay'),
    'zed>Bob',
    'Émile>Bob',
    ...times(2, 'Fay>Bob'),
  );
  assert.deepEqual(namesIn(season), ['Fay', 'Émile', 'zed', 'Ann', 'Bob']);
  assert.deepEqual(namesIn(season, { minGames: 2 }), ['Fay', 'Bob', 'Émile', 'zed', 'Ann']);
  assertHas(rowOf(season, 'Ann'), { winRatio: 0, streak: 0, average: null, dpgw: null });
  assert.deepEqual(['0.100', '1.000', '0,100'].map(formatRatio), ['.100', '1.000', '0,100']);
  assert.deepEqual(
    [3, -2, 0].map((streak) => formatStreak(streak)),
    ['W3', 'L2', '–'],
  );
});

test('12 and running does not displace 10', () => {
  const season = play(league(), ...times(10, 'Ann>Bob'), ...times(12, 'Cy>Ann'));
  const { streaks, runningStreaks } = seasonStatistics(season);
  assert.deepEqual([marks(streaks), marks(runningStreaks)], [['Ann 10'], ['Cy 12']]);
  assert.deepEqual(marks(seasonStatistics(play(season, 'Bob>Cy', 'Cy>Bob')).streaks), ['Cy 12', 'Ann 10']);
});

test('streaks follow the order of play, not of entry', () => {
  const on = (played, pairing) => [pairing, { played }];
  const season = play(
    league(),
    on('2025-01-01', 'Ann>Bob'),
    on('2025-01-03', 'Ann>Bob'),
    on('2025-01-02', 'Bob>Ann'),
  );
  assertHas(rowOf(season, 'Ann'), { streak: 1, form: 'WLW' });
});

test('one win in 18 darts from ten games is a DPGW of 18', () => {
  const season = play(league(), ['Ann>Bob', { darts: 18 }], ...times(9, 'Bob>Ann'));
  assertHas(rowOf(season, 'Ann'), { dpgw: 18, winRatio: 0.1 });
});

test('averages are summed over legs, and a loser’s needs to know who threw first', () => {
  const leg = (figures) => play(league(), ['Ann>Bob', { darts: 20, loserLeft: 81, ...figures }]);
  assert.deepEqual(
    [leg({ first: 'winner' }), leg({ first: 'loser' }), leg({})].map((s) => rowOf(s, 'Bob').average),
    [70, 60, null],
  );
  assert.equal(rowOf(play(leg({}), ['Ann>Bob', { darts: 40 }], 'Ann>Bob'), 'Ann').average, 50.1);
  assert.equal(rowOf(play(league(), ['Ann>Bob', { loserVisits: [['T20', 'S5', 'S1']] }]), 'Bob').average, 66);
});

test('first nines of 60, 100 and 100 over two matches make 86.67', () => {
  const legs = [
    [60, 'a'],
    [100, 'a'],
    [100, 'b'],
  ].map(([score, id]) => ['Bob>Ann', { loserVisits: [score, score, score, 26], match: { id } }]);
  assert.equal(rowOf(play(league(), ...legs), 'Ann').firstNine.toFixed(2), '86.67');
});

test('a bust sets no record, and a visit on a finish is a chance', () => {
  const season = play(league(), [
    'Ann>Bob',
    { winnerVisits: [100, 100, 100, 100, 180, 61, 0, 40], darts: 22 },
  ]);
  assertHas(rowOf(season, 'Ann'), { highScore: 100, maximums: 0, tons: 4, checkoutRate: 0.25 });
});

test('a board holds ten, the most recent of equals first', () => {
  const legs = [
    ...times(10, ['Ann>Bob', { darts: 18 }]),
    ['Bob>Ann', { darts: 18 }],
    ['Cy>Ann', { darts: 19 }],
  ];
  assert.deepEqual(marks(seasonStatistics(play(league(), ...legs)).bestGames), [
    'Bob 18',
    ...times(9, 'Ann 18'),
  ]);
});

test('practice and legs against the computer count for nothing', () => {
  const season = league();
  const ann = { players: [idOf(season, 'Ann')], visits: [180, 180, 141], darts: 9 };
  const games = [[ann], [ann, { players: [], visits: [60, 60] }]].map((sides) => ({ sides, winner: 0 }));
  assertHas(seasonStatistics(addGames(season, games, context)), { games: 0, highScores: [], latest: null });
});

test('as-of includes its day, and last week counts back from the latest game', () => {
  const late = ['Bob>Ann', { played: '2025-03-08T23:59' }];
  const season = play(league(), ['Ann>Bob', { played: '2025-03-01T21:00' }], late, late, ['Cy>Ann', late[1]]);
  const moves = (options) =>
    seasonStatistics(season, options).standings.map((row) => [row.name, row.movement]);
  assertHas(seasonStatistics(season, { asOf: '2025-03-08' }), { games: 4, since: '2025-03-01' });
  assert.equal(seasonStatistics(season, { asOf: '2025-03-07' }).games, 1);
  assert.deepEqual(moves(), [
    ['Cy', null],
    ['Bob', 0],
    ['Ann', -2],
  ]);
  assert.deepEqual(moves({ since: '2025-03-08' }), [
    ['Cy', 0],
    ['Bob', 0],
    ['Ann', 0],
  ]);
});

test('a first win moves a rating by 8, and progress has a point a day', () => {
  const on = (played, pairing, darts) => [pairing, { played, darts }];
  const season = play(league(), on('2025-01-01', 'Ann>Bob', 30));
  assert.deepEqual(
    seasonStatistics(season).standings.map((row) => row.rating),
    [1508, 1492, 1500],
  );
  const later = play(season, on('2025-01-08T19:00', 'Ann>Bob', 20), on('2025-01-08T20:00', 'Bob>Ann'));
  assert.deepEqual(progressOf(later).get(idOf(later, 'Ann')), [
    { day: '2025-01-01', wins: 1, losses: 0, average: 50.1, seasonAverage: 50.1, form: 1 },
    { day: '2025-01-08', wins: 1, losses: 1, average: 75.15, seasonAverage: 60.12, form: 2 / 3 },
  ]);
});

test('those level share a place, and the table of matches goes on to leg difference', () => {
  const places = (rows) => rows.map(({ rank, name }) => `${rank} ${name}`);
  const level = play(league('Zoe', 'Ann', 'Cy'), 'Zoe>Cy', 'Ann>Cy');
  assert.deepEqual(places(seasonStatistics(level).standings), ['1 Ann', '1 Zoe', '3 Cy']);
  const inMatch = (id, ...pairings) => pairings.map((pairing) => [pairing, { match: { id, legs: 2 } }]);
  const season = play(
    league('Ann', 'Bob', 'Cy', 'Di'),
    ...inMatch('m1', 'Ann>Bob', 'Ann>Bob'),
    ...inMatch('m2', 'Bob>Cy', 'Cy>Bob', 'Bob>Cy'),
    ...inMatch('m3', 'Cy>Ann', 'Ann>Cy', 'Cy>Ann'),
    ['Bob+Cy>Ann+Di', { match: { id: 'pairs' } }],
    ['Di>Ann', { match: { id: 'short' }, format: { start: 301, in: 'straight', out: 'double' } }],
  );
  assert.deepEqual(places(tables.matchTable(season)), ['1 Ann', '2 Cy', '3 Bob']);
  assert.deepEqual(places(tables.matchTable(season, { pairs: true })), ['1 Bob & Cy', '2 Ann & Di']);
});

test('a drawn match is half a win', () => {
  const match = { id: 'm', allLegs: 2 };
  const [row] = tables.matchTable(play(league(), ['Ann>Bob', { match }], ['Bob>Ann', { match }]));
  assertHas(row, { rank: 1, wins: 0, draws: 1, losses: 0, winRatio: 0.5 });
});

test('legs of unknown order make no streak, but a loss among them ends one', () => {
  const unordered = (pairing) => [pairing, { match: { id: 'm', unordered: true } }];
  const season = play(league(), ...times(2, 'Ann>Cy'), ...['Ann>Bob', 'Ann>Bob', 'Bob>Ann'].map(unordered));
  const { streaks, runningStreaks } = seasonStatistics(season);
  assert.deepEqual([marks(streaks), runningStreaks, rowOf(season, 'Bob').streak], [['Ann 2'], [], 0]);
});
