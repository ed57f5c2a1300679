import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchScore, winsOfBestOf } from '../../../core/darts/match-score.ts';

for (const [name, winners, sideCount, length, expected] of [
  ['a first to two, still level', '01', 2, { legs: 2 }, [[1, 1], [0, 0], false, null]],
  ['a first to two, and a leg too many', '1010', 2, { legs: 2 }, [[1, 2], [0, 1], true, 1]],
  ['a match of sets', '00101101', 2, { legs: 2, sets: 2 }, [[1, 2], [1, 2], true, 1]],
  ['three sides', '0122', 3, { legs: 2 }, [[1, 1, 2], [0, 0, 1], true, 2]],
  ['all four legs, with one to play', '000', 2, { allLegs: 4 }, [[3, 0], [0, 0], false, null]],
  ['all four legs, won', '0001', 2, { allLegs: 4 }, [[3, 1], [0, 0], true, 0]],
  ['all four legs, drawn, and a leg too many', '01100', 2, { allLegs: 4 }, [[2, 2], [0, 0], true, null]],
  ['two of three sides level at the top', '01201', 3, { allLegs: 5 }, [[2, 2, 1], [0, 0, 0], true, null]],
  ['a match of no stated length', '110', 2, {}, [[1, 2], [0, 0], true, 1]],
])
  test(`scores ${name}`, () => {
    const { legs, sets, isOver, winner } = matchScore([...winners].map(Number), sideCount, length);
    assert.deepEqual([legs, sets, isOver, winner], expected);
  });

test('an even best-of is refused', () =>
  assert.deepEqual([1, 2, 3, 5].map(winsOfBestOf), [1, undefined, 2, 3]));
