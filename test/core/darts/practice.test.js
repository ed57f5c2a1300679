import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dartsAtDoubles } from '../../../core/darts/doubles.ts';
import { anyGame } from '../../../core/darts/kinds.ts';
import { playLeg } from '../../../core/darts/leg.ts';
import { practiceResult } from '../../../core/darts/practice/result.ts';
import { matchSummary } from '../../../core/darts/summary.ts';
import { STANDARD_FORMAT } from '../../../core/darts/x01/format.ts';

const NUMBERS = [...Array.from({ length: 20 }, (_, index) => index + 1), 'B'];
const legOf = (format, visits, sides = 1) => ({ format, visits, first: 0, sides: Array(sides).fill({}) });
const play = (...leg) => playLeg(anyGame, legOf(...leg));
const resultOf = (format, visits) => practiceResult(format, play(format, visits), 0);
const BOBS = { game: 'bobs27' };

test('Around the Clock takes each number in order, and counts the darts', () => {
  const [any, doubles] = [false, true].map((on) => ({ game: 'clock', doubles: on }));
  assert.deepEqual(play(any, [['S2', 'T1', 'D2']]).scores, [{ hits: 2 }]);
  assert.deepEqual(play(doubles, [['S1', 'D1', 'T2']]).scores, [{ hits: 1 }]);
  assert.equal(
    resultOf(
      any,
      NUMBERS.map((number) => ['miss', `S${number}`]),
    ),
    62,
  );
});

test('Bob’s 27 gives 1437 at the most, and a side that is out throws no more', () => {
  assert.equal(
    resultOf(
      BOBS,
      NUMBERS.map((number) => Array(3).fill(`D${number}`)),
    ),
    1437,
  );
  const fiveRounds = [1, 2, 3, 4, 5].flatMap((number) => [[], [`D${number}`]]);
  const leg = play(BOBS, [...fiveRounds, ['D6']], 2);
  assert.deepEqual([leg.scores.map(({ total }) => total), leg.thrower], [[-3, 69], 1]);
  assert.equal(resultOf(BOBS, Array(5).fill([])), 0);
});

test('121 goes up one for a finish in nine darts, and down one, but never below 121', () => {
  const format = { game: '121', attempts: 5 };
  const visits = [0, 0, 0, 121, 60, 'bust', ['T10', 'D16'], 100, 22, 0, 122];
  const targets = [3, 4, 7, 10].map((count) => play(format, visits.slice(0, count)).scores[0].target);
  assert.deepEqual(targets, [121, 122, 123, 122]);
  assert.deepEqual([play(format, visits).winner, resultOf(format, visits)], [0, 122]);
});

test('a dart is at a double when one would finish, or when the game asks for one', () => {
  const thrown = (...leg) =>
    dartsAtDoubles(legOf(...leg))
      .map(({ double, isHit }) => double + (isHit ? '!' : ''))
      .join(' ');
  const from = (start) => ({ ...STANDARD_FORMAT, start });
  assert.equal(thrown(from(60), [['S20', 'S20'], ['T10'], 0, ['S10', 'D5']]), 'D20 D10 D10 D10 D5!');
  assert.equal(thrown(from(90), [['S20', 'S20', 'DB']]), 'DB!');
  assert.equal(thrown(BOBS, [['D1', 'S1']]), 'D1! D1 D1');
  assert.equal(thrown({ game: 'clock', doubles: true }, [['D1', 'S2', 'D2']]), 'D1! D2 D2!');
});

test('a match’s summary has each side’s figures over all its legs', () => {
  const legs = [
    { first: 0, visits: [180, 45, 140, 100, 141, 60, ['S20', 'D10']], winner: 0 },
    { first: 1, visits: [180, 26, 180, 100, 141], winner: 1 },
    { first: 0, visits: [] },
  ];
  const [ann, bob] = matchSummary({ format: STANDARD_FORMAT, sides: [{}, {}], legs });
  assert.deepEqual(ann, {
    legs: 2,
    legsWon: 1,
    average: (3 * 627) / 17,
    firstNine: (3 * 587) / 15,
    mpr: null,
    bestLeg: 11,
    bestVisit: 180,
    highFinish: 40,
    tons: 1,
    tonForties: 2,
    maximums: 1,
    doubles: { hits: 1, darts: 2 },
  });
  assert.deepEqual([bob.bestLeg, bob.highFinish, bob.maximums, bob.doubles], [9, 141, 2, null]);
});
