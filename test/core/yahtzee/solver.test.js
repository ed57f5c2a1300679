import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runToEnd } from '../../../core/pausable.ts';
import { randomBelow, seededRandom, shuffled } from '../../../core/random.ts';
import { positionOf } from '../../../core/yahtzee/choices.ts';
import { FACES, sorted } from '../../../core/yahtzee/dice.ts';
import { solve } from '../../../core/yahtzee/index.ts';
import { isUpper, offersOf, RULES, yahtzeeBonusFor } from '../../../core/yahtzee/rules.ts';
import { solveTable } from '../../../core/yahtzee/solver/solve.ts';
import { strategyFrom } from '../../../core/yahtzee/solver/strategy.ts';
import { marksOf, tableLength } from '../../../core/yahtzee/solver/table.ts';
import { possibleTotals } from '../../../core/yahtzee/solver/upper-totals.ts';
import { diceOf, keyedIn, meanScore } from './games.js';

const EXPECTED = { classic: '245.9047', official: '254.5877', 'free-joker': '254.5896', yatzy: '248.4400' };

const strategies = {};
const optimal = (rules) => (strategies[rules] ??= solve(rules));
const greedy = strategyFrom(RULES.classic, new Float32Array(tableLength(RULES.classic)));

/** What a hold is worth, by plain recursion in doubles. Shares only the rules with the solver. */
function bruteForce(rules) {
  const known = new Map();
  function worth(card, hold, throws) {
    const key = [card.open, card.upperTotal, card.yahtzeeScored, hold.join(''), throws].join();
    if (!known.has(key))
      known.set(
        key,
        hold.length < 5
          ? FACES.reduce((sum, face) => sum + worth(card, sorted([...hold, face]), throws) / 6, 0)
          : Math.max(...choices(card, hold, throws - 1).values()),
      );
    return known.get(key);
  }
  function choices(card, dice, rollsLeft) {
    const values = new Map();
    for (const { row, points } of offersOf(rules, dice)(card.open)) {
      const next = {
        open: card.open.filter((other) => other !== row),
        upperTotal: Math.min(63, card.upperTotal + (isUpper(row) ? points : 0)),
        yahtzeeScored: card.yahtzeeScored || (row === 'yahtzee' && points > 0),
      };
      const upperBonus = card.upperTotal < 63 && next.upperTotal === 63 ? rules.upperBonus : 0;
      const now = points + upperBonus + yahtzeeBonusFor(rules, card.yahtzeeScored, dice);
      values.set(row, now + (next.open.length ? worth(next, [], 3) : 0));
    }
    for (let bits = 0; rollsLeft && bits < 31; bits++) {
      const hold = dice.filter((_, place) => bits & (1 << place));
      values.set(hold.join(''), worth(card, hold, rollsLeft));
    }
    return values;
  }
  return choices;
}

for (const [name, expected] of Object.entries(EXPECTED))
  describe(name, () => {
    const rules = RULES[name];

    it(`expects ${expected}`, () => assert.equal(optimal(name).expectedScore.toFixed(4), expected));

    it('values every choice of an endgame as brute force does', () => {
      const random = seededRandom(6);
      const choices = bruteForce(rules);
      for (let trial = 0; trial < 6; trial++) {
        const open = shuffled(rules.rows, random).slice(0, 2);
        const totals = possibleTotals(marksOf(rules, open));
        const position = {
          open,
          upperTotal: totals.at(-1 - randomBelow(random, 20)),
          yahtzeeScored: !open.includes('yahtzee') && trial % 3 > 0,
          dice:
            trial % 2
              ? Array(5).fill(1 + trial)
              : sorted(FACES.slice(1).map(() => 1 + randomBelow(random, 6))),
          rollsLeft: trial % 3,
        };
        const values = choices(position, position.dice, position.rollsLeft);
        const advice = optimal(name).advise(position);
        assert.equal(advice.length, values.size);
        advice.forEach(({ score, keep, expected }, index) => {
          assert.ok(Math.abs(expected - values.get(score ?? keep.join(''))) < 1e-4, JSON.stringify(position));
          assert.ok(index === 0 || expected <= advice[index - 1].expected);
        });
      }
    });

    it('averages that over seeded games, within three standard errors', () => {
      const { mean, error } = meanScore(name, optimal(name), 400);
      assert.ok(Math.abs(mean - expected) < 3 * error, `${mean} ± ${error}`);
    });
  });

it('gives the very same table with WebAssembly as where that is forbidden', (t) => {
  const rules = { ...RULES.official, rows: [...RULES.official.rows.slice(0, 6), 'fullHouse', 'yahtzee'] };
  const modules = t.mock.method(WebAssembly, 'Module');
  const withVectors = runToEnd(solveTable(rules));
  // A module that does not compile would fall back unnoticed.
  assert.ok(modules.mock.calls.length > 1 && modules.mock.calls.every(({ error }) => !error));
  modules.mock.mockImplementation(function () {
    throw new WebAssembly.CompileError('forbidden');
  });
  assert.deepEqual(runToEnd(solveTable(rules)), withVectors);
  assert.ok(withVectors[0] > 90);
});

describe('computer players', () => {
  it('get better level by level', () => {
    const [beginner, regular, expert] = [
      meanScore('classic', greedy, 200, 'beginner'),
      meanScore('classic', optimal('classic'), 200, 'regular'),
      meanScore('classic', optimal('classic'), 200, 'expert'),
    ].map(({ mean }) => mean);
    assert.ok(
      150 < beginner && beginner + 8 < regular && regular + 8 < expert,
      `${[beginner, regular, expert]}`,
    );
  });

  it('roll again after a poor first roll', () => {
    const game = keyedIn('classic', '11246');
    for (const level of ['beginner', 'regular', 'expert'])
      assert.ok(
        'keep' in (level === 'beginner' ? greedy : optimal('classic')).advise(positionOf(game, level))[0],
      );
  });
});

describe('advise', () => {
  const position = { open: ['sixes', 'yahtzee'], upperTotal: 45, dice: diceOf('12666'), rollsLeft: 1 };

  it('values a turn before its first roll', () => {
    const start = { open: RULES.classic.rows, upperTotal: 0, dice: [], rollsLeft: 3 };
    assert.deepEqual(optimal('classic').advise(start), [
      { keep: [], expected: optimal('classic').expectedScore },
    ]);
  });

  it('treats every total from 63 up alike', () => {
    const [at63, at70] = [63, 70].map((upperTotal) => optimal('classic').advise({ ...position, upperTotal }));
    assert.deepEqual(at70, at63);
  });

  it('refuses an impossible position, and says why', () => {
    for (const [change, message] of [
      [{ open: [] }, /at least one row/],
      [{ open: ['ones', 'ones'] }, /none twice/],
      [{ open: ['onePair'] }, /not a row/],
      [{ upperTotal: -1 }, /cannot add up to -1/],
      [{ open: RULES.classic.rows }, /cannot add up to 45/],
      [{ yahtzeeScored: true }, /both be open and hold 50/],
      [{ dice: diceOf('12667') }, /not a roll/],
      [{ rollsLeft: 3 }, /0, 1 or 2/],
    ])
      assert.throws(() => optimal('classic').advise({ ...position, ...change }), message);
    assert.throws(() => solve('poker'), /not a rule set/);
  });
});
