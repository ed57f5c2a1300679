import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDARD_CRICKET } from '../../../core/darts/game-format.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { cricketRecords } from '../../../core/season/statistics/cricket-records.ts';
import { doubleRates, ownFigures, practiceFigures } from '../../../core/season/statistics/own-figures.ts';
import { assertHas, context, league, rowOf } from './league.js';

const empty = league();
const [ann, bob] = empty.players.map(({ id }) => id);
const alone = (format, visits, darts) => ({
  format,
  sides: [{ players: [ann], visits, darts }],
  winner: 0,
  first: 0,
});

test('a practice game has its best and its trend, and counts for nothing else', () => {
  const ladders = [
    [121, 122],
    [0, 0, 0, 121],
    [121, 0, 0, 0],
    [121, 122],
  ];
  const season = addLegs(
    empty,
    ladders.map((visits) => alone({ game: '121', attempts: 2 }, visits)),
    context,
  );
  const [{ results, best, trend }] = practiceFigures(season, ann);
  assert.deepEqual([results.map(({ value }) => value), best, trend], [[122, 121, 121, 122], 122, 0]);
  assert.equal(practiceFigures({ ...season, legs: season.legs.slice(0, 3) }, ann)[0].trend, 0);
  assert.equal(practiceFigures({ ...season, legs: season.legs.slice(0, 2) }, ann)[0].trend, -1);
  assert.deepEqual(
    [ownFigures(season, ann), practiceFigures(season, bob), rowOf(season, 'Ann').wins],
    [[], [], 0],
  );
});

test('legs alone and against the computer have figures of their own, and darts give each double its rate', () => {
  const againstComputer = {
    sides: [
      { players: [ann], visits: [60, 60] },
      { players: [], visits: [180, 180, 141], darts: 9 },
    ],
    winner: 1,
    first: 1,
  };
  const solo = alone(undefined, [180, 180, 101, ['miss', 'S20', 'miss'], ['D10']], 13);
  const season = addLegs(empty, [solo, againstComputer], context);
  const [bySelf, byComputer] = ownFigures(season, ann);
  assertHas(bySelf, { against: 'nobody', legs: 1, bestLeg: 13, average: (3 * 501) / 13, highFinish: 20 });
  assertHas(byComputer, { against: 'computer', legs: 1, legsWon: 0, average: 60, bestLeg: null });
  assert.deepEqual(doubleRates(season, ann), [
    { double: 'D10', darts: 2, hits: 1 },
    { double: 'D20', darts: 2, hits: 0 },
  ]);
});

test('cricket has records of its own', () => {
  const sides = [
    { players: [ann], marks: 24, darts: 36, high: 5 },
    { players: [bob], marks: 33, darts: 33, high: 7 },
  ];
  const records = cricketRecords(addLegs(empty, [{ format: STANDARD_CRICKET, sides, winner: 0 }], context));
  assert.deepEqual(
    Object.values(records).map((marks) => marks.map(({ name, value }) => `${name} ${value}`)),
    [['Bob 7', 'Ann 5'], ['Bob 3', 'Ann 2'], ['Ann 36']],
  );
});
