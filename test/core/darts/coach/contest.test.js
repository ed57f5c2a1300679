import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dartAt } from '../../../../core/darts/board.ts';
import { sigmaOfAverage } from '../../../../core/darts/coach/average.ts';
import { visitFrom, winChance } from '../../../../core/darts/coach/finishing.ts';
import { evenStart } from '../../../../core/darts/coach/handicap.ts';
import { computerThrow } from '../../../../core/darts/coach/opponent.ts';
import { createThrower } from '../../../../core/darts/coach/thrower.ts';
import { usualChart } from '../../../../core/darts/coach/usual-aim.ts';
import { runToEnd } from '../../../../core/pausable.ts';
import { randomBelow, seededRandom } from '../../../../core/random.ts';
import { assertNear, averageOfEquals, following, throwLeg } from './simulate.js';

const chart = runToEnd(usualChart('double'));
const byChart = (sigma) => runToEnd(createThrower({ sigma, out: 'double', chart }));
const computer = (sigma, random) => (turn) => computerThrow(turn, sigma, random).dart;

test("the opponent's average over 2,000 legs is within 1.5 of its setting", () => {
  for (const average of [20, 33, 45, 60, 85, 110])
    assertNear(averageOfEquals(computer(sigmaOfAverage(average), seededRandom(average)), 2000), average, 1.5);
});

test('its darts score where they land, and it finishes under any rules', () => {
  const random = seededRandom(1);
  const throwDart = (turn) => {
    const { dart, xMm, yMm } = computerThrow(turn, 20, random);
    assert.equal(dart, dartAt(xMm, yMm));
    return dart;
  };
  for (const out of ['double', 'master', 'straight'])
    for (const start of [2, 4, 39, 301, 1001])
      for (const opensOnDouble of [false, true])
        assert.ok(throwLeg(throwDart, { start, out, opensOnDouble }).length < 150, `${start} ${out}`);
});

test('win chances come true as often as they say', () => {
  const random = seededRandom(2);
  const sides = [runToEnd(createThrower({ sigma: 15, out: 'double' })), byChart(14)];
  const throwing = [following(runToEnd(sides[0].aimingUpTo(301)), 15, random), computer(14, random)];
  const bands = [0.4, 0.5, 0.65, 0.75, 1].map((upTo) => ({ upTo, predicted: 0, won: 0, variance: 0 }));
  for (let leg = 0; leg < 1200; leg++) {
    const first = leg % 2;
    const turns = [];
    const ours = throwLeg((turn) => turns.push(turn) && throwing[first](turn), { start: 301 });
    const theirs = throwLeg(throwing[1 - first], { start: 301 });
    // One moment a leg, picked with no regard to how it went; often in the middle of a visit.
    const dart = 3 + randomBelow(random, 15);
    const round = turns.slice(1, dart + 1).filter((turn) => turn.dartsLeft === 3).length;
    if (!turns[dart] || round >= theirs.length) continue;
    const waiting = visitFrom(theirs[round - 1]?.remaining ?? 301);
    const chance = winChance(
      runToEnd(sides[first].forecast(turns[dart])),
      runToEnd(sides[1 - first].forecast(waiting)),
    );
    const band = bands.find(({ upTo }) => chance <= upTo);
    band.predicted += chance;
    band.won += ours.length <= theirs.length;
    band.variance += chance * (1 - chance);
  }
  for (const { predicted, won, variance } of bands) {
    assert.ok(variance > 5);
    assertNear(won, predicted, 3 * Math.sqrt(variance), 'legs won');
  }
});

test('a handicap makes a pairing even', () => {
  const random = seededRandom(3);
  const [weaker, stronger] = [byChart(25), byChart(17)];
  const { start } = runToEnd(evenStart(weaker, stronger, 501));
  let wins = 0;
  for (let leg = 0; leg < 3000; leg++)
    wins +=
      throwLeg(computer(25, random), { start }).length < throwLeg(computer(17, random)).length + (leg % 2);
  assertNear(wins / 3000, 0.5, 0.03);
  assert.equal(runToEnd(evenStart(stronger, stronger, 501)).start, 501);
});

test('where no start can make it even, the lowest is given with its true chance', () => {
  const handicap = runToEnd(evenStart(byChart(80), byChart(6), 501));
  assert.equal(handicap.start, 40);
  assert.ok(handicap.winChance < 0.4);
});
