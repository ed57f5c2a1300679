import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DARTS, points } from '../../../core/darts/board.ts';
import { checkoutRoutes, setUpShot } from '../../../core/darts/x01/checkouts.ts';

const LAST_DART = { double: /^D/, master: /^[DT]/, straight: /./ };
const sum = (darts) => darts.reduce((total, dart) => total + points(dart), 0);
const routes = (...position) => checkoutRoutes(...position).map((route) => route.join(' '));

for (const [out, lastDart] of Object.entries(LAST_DART))
  test(`${out} out: every finish has a legal route, and every other score in range a set-up shot`, () => {
    let finishes = new Set(DARTS.filter((dart) => lastDart.test(dart)).map(points));
    for (const darts of [1, 2, 3]) {
      for (let remaining = 2; remaining <= 230; remaining++) {
        const where = `${remaining} with ${darts}`;
        const found = checkoutRoutes(remaining, darts, out);
        assert.equal(found.length > 0, finishes.has(remaining), where);
        for (const route of found)
          assert.ok(sum(route) === remaining && route.length <= darts && lastDart.test(route.at(-1)), where);
        const shot = setUpShot(remaining, darts, out);
        assert.equal(!shot, finishes.has(remaining), where);
        if (shot) assert.ok(shot.leaves >= 2 && shot.leaves === remaining - sum(shot.darts), where);
      }
      finishes = new Set(
        [...finishes].flatMap((total) => [total, ...DARTS.map((dart) => total + points(dart))]),
      );
    }
  });

test('the usual routes are the ones that every player knows', () => {
  for (const route of [
    'T20 T20 DB',
    'T20 T19 D12',
    'T20 T16 D8',
    'T20 S20 D20',
    'T20 S12 D20',
    'T20 D20',
    'T19 S10 D16',
    'T14 D20',
    'T20 D4',
    'T10 D18',
    'T10 D16',
    'T15 D8',
    'S20 D20',
    'S9 D16',
    'S15 D8',
    'D19',
    'S3 D2',
    'S1 D1',
  ])
    assert.equal(routes(sum(route.split(' ')))[0], route);
});

test('a miss into the single of the first treble still leaves a finish, up to 130', () => {
  for (let remaining = 99; remaining <= 130; remaining++) {
    const [[first]] = checkoutRoutes(remaining);
    assert.notDeepEqual(routes(remaining - points(first) / 3, 2), [], `${remaining}`);
  }
});

test('only real alternatives are listed', () => {
  for (const remaining of [170, 167, 160, 100, 60, 40, 32, 2]) assert.equal(routes(remaining).length, 1);
  assert.deepEqual(routes(164), ['T20 T18 DB', 'T19 T19 DB']);
  assert.deepEqual(routes(90), ['T18 D18', 'T20 D15']);
  assert.ok(routes(132).includes('DB T14 D20'));
});

test('scores on which players disagree have another route', () => {
  for (const route of [
    'S9 D4',
    'S17 D8',
    'S15 D12',
    'T13 D18',
    'T19 D11',
    'T15 D18',
    'T19 S16 D20',
    'T17 T18 D8',
    'T20 T13 D12',
    'T19 T14 D20',
  ])
    assert.ok(routes(sum(route.split(' '))).indexOf(route) > 0, route);
});

test('routes follow the darts in hand', () => {
  assert.deepEqual([routes(101, 2), routes(101, 1), routes(50, 1)], [['T17 DB'], [], ['DB']]);
  assert.ok(routes(64, 2).includes('T14 D11'));
  assert.ok(!routes(64, 3).includes('T14 D11'));
});

test('a caller cannot spoil later answers', () => {
  checkoutRoutes(100)[0].pop();
  assert.deepEqual(routes(100), ['T20 D20']);
});

test('a set-up shot leaves a good double, and steers clear of scores with no finish', () => {
  assert.deepEqual(setUpShot(169), { darts: ['T20', 'T20', 'S17'], leaves: 32 });
  assert.deepEqual(setUpShot(57, 1), { darts: ['S17'], leaves: 40 });
  assert.deepEqual(setUpShot(189, 1).darts, ['T19']);
  assert.equal(setUpShot(301), undefined);
});
