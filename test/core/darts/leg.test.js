import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DARTS, dartAt, points } from '../../../core/darts/board.ts';
import { isPossibleTotal } from '../../../core/darts/x01/format.ts';
import { scoreLeg } from '../../../core/darts/index.ts';

const upTo = (last) => Array.from({ length: last + 1 }, (_, index) => index);
const outcome = (leg) => Object.values(scoreLeg(leg));

test('a spot on the board is the bed that it lies in', () => {
  const spots = [
    [0, 0],
    [0, 10],
    [0, 103],
    [0, 166],
    [0, 171],
    [103, 0],
    [0, -50],
    [-166, 0],
    [-35, -100],
    [-20, 100],
  ];
  assert.deepEqual(spots.map((spot) => dartAt(...spot)).join(' '), 'DB SB T20 D20 miss T6 S3 D11 T19 T5');
});

test('nine totals are impossible', () => {
  assert.deepEqual(
    upTo(180).filter((total) => !isPossibleTotal(total)),
    [163, 166, 169, 172, 173, 175, 176, 178, 179],
  );
});

test('an opening visit of a double-in game is a double and up to two more darts', () => {
  const any = [0, ...DARTS.map(points)];
  const doubles = DARTS.filter((dart) => dart[0] === 'D').map(points);
  const possible = new Set([0, ...doubles.flatMap((a) => any.flatMap((b) => any.map((c) => a + b + c)))]);
  for (const total of upTo(180)) assert.equal(isPossibleTotal(total, true), possible.has(total), `${total}`);
});

for (const [name, leg, expected] of [
  ['a nine-darter', { visits: [180, 60, 180, 60, 141] }, [[0, 381], [9, 6], 0, false]],
  ['zero from a score with no finish', { visits: [180, 0, 162, 0, 159] }, [[159, 501], [9, 6], null, false]],
  ['leaving 1, or going below 0', { visits: [100, 102], start: 101 }, [[101, 101], [3, 3], null, false]],
  ['zero without a double', { visits: [['S20', 'S20']], start: 40 }, [[40, 40], [3, 0], null, false]],
  [
    'a checkout in the darts really thrown',
    { visits: ['bust', ['miss', 'D20']], start: 40 },
    [[40, 0], [3, 2], 1, false],
  ],
  [
    'one side at the limit',
    { visits: [26, 26, 26, 26, 26], dartLimit: 9 },
    [[423, 449], [9, 6], null, false],
  ],
  ['both sides at the limit', { visits: Array(6).fill(26), dartLimit: 9 }, [[423, 423], [9, 9], null, true]],
  [
    'a checkout with the last dart allowed',
    { visits: [0, 180, 0, 180, 0, 141], dartLimit: 9 },
    [[501, 0], [9, 9], 1, false],
  ],
  ['no limit', { visits: Array(80).fill(1), dartLimit: null }, [[461, 461], [120, 120], null, false]],
  ['a straight out', { visits: [39, 0, ['S1']], start: 40, out: 'straight' }, [[0, 40], [4, 3], 0, false]],
  [
    'a master out',
    { visits: [['S20', 'S20', 'S20'], ['T20']], start: 60, out: 'master' },
    [[60, 0], [3, 1], 1, false],
  ],
  [
    'darts before the double in',
    { visits: [['T20', 'D10', 'S5'], ['T20']], in: 'double' },
    [[476, 501], [3, 3], null, false],
  ],
])
  test(`scores ${name}`, () => assert.deepEqual(outcome(leg), expected));

for (const [leg, reason] of [
  [{ visits: [181] }, /0 to 180/],
  [{ visits: [-1] }, /0 to 180/],
  [{ visits: [60, 179] }, /Visit 2 \(179\): three darts cannot/],
  [{ visits: ['abc'] }, /whole number/],
  [{ visits: [20.5] }, /whole number/],
  [{ visits: [['T21']] }, /three darts such as/],
  [{ visits: [['S1', 'S1', 'S1', 'S1']] }, /up to three/],
  [{ visits: [180], in: 'double' }, /opens with a double/],
  [{ visits: [41], start: 41, finishDarts: 1 }, /with 1 dart\./],
  [{ visits: [99], start: 99, finishDarts: 2 }, /with 2 darts/],
  [{ visits: [102], start: 102, finishDarts: 2 }, /with 2 darts/],
  [{ visits: [40], start: 40, finishDarts: 4 }, /with 4 darts/],
  [{ visits: [41], start: 41, in: 'double', finishDarts: 2 }, /with 2 darts/],
  [{ visits: [40, 60], start: 40 }, /already over/],
  [{ visits: [['D20', 'S1']], start: 40 }, /already over/],
  [{ visits: [], start: 1 }, /2 or more/],
])
  test(`refuses ${JSON.stringify(leg)}`, () => assert.throws(() => scoreLeg(leg), reason));
