import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aimAt, radiusOf, targetOf } from '../../../../core/darts/coach/aims.ts';
import { checkoutCard } from '../../../../core/darts/coach/card.ts';
import { sum } from '../../../../core/sum.ts';
import { visitFrom } from '../../../../core/darts/coach/finishing.ts';
import { throwAt } from '../../../../core/darts/coach/opponent.ts';
import { createPolicy, OTHER_DOUBLE_COST } from '../../../../core/darts/coach/policy.ts';
import { routeOf } from '../../../../core/darts/coach/route.ts';
import { expectation, throwModel } from '../../../../core/darts/coach/throw-model.ts';
import { createThrower, dartsSaved } from '../../../../core/darts/coach/thrower.ts';
import { usualChart } from '../../../../core/darts/coach/usual-aim.ts';
import { STANDARD_FORMAT } from '../../../../core/darts/x01/format.ts';
import { solveLeg } from '../../../../core/darts/index.ts';
import { runToEnd } from '../../../../core/pausable.ts';
import { randomBelow, seededRandom } from '../../../../core/random.ts';
import { assertNear, following, meanAndError, outcomeCosts, throwLeg } from './simulate.js';

const throwerOf = (style) => runToEnd(createThrower({ out: 'double', ...style }));
const visitsOver = (legs, throwDart, format) =>
  meanAndError(Array.from({ length: legs }, () => throwLeg(throwDart, format).length));
const policy = solveLeg(15);

test('legs last as long as promised, from any start', () => {
  const random = seededRandom(1);
  const throwDart = (turn) => throwAt(policy.advise(turn), 15, random).dart;
  for (const start of [2, 40, 170, 301, 501, 701, 1001]) {
    const { mean, error } = visitsOver(1500, throwDart, { start });
    assertNear(mean, policy.advise(visitFrom(start)).expectedVisits, 3 * error, `visits from ${start}`);
  }
});

for (const [sigma, leastDarts] of [
  [25, 2],
  [40, 9],
])
  test(`at σ ${sigma} the policy keeps its promise, and beats the usual chart by over ${leastDarts} darts`, () => {
    const throwers = [throwerOf({ sigma }), throwerOf({ sigma, chart: runToEnd(usualChart('double')) })];
    const [coached, usual] = throwers.map((thrower) => {
      const thrown = visitsOver(
        3000,
        following(runToEnd(thrower.aimingUpTo(501)), sigma, seededRandom(sigma)),
      );
      assertNear(thrown.mean, sum(runToEnd(thrower.forecast(visitFrom(501)))), 3 * thrown.error, 'visits');
      return thrown;
    });
    assert.ok(usual.mean - coached.mean > 3 * Math.hypot(usual.error, coached.error));
    assert.ok(runToEnd(dartsSaved(...throwers, 501)) > leastDarts);
  });

test('master and straight outs keep their promise too', () => {
  for (const out of ['master', 'straight']) {
    const solved = createPolicy(runToEnd(throwModel(25)), out);
    runToEnd(solved.solveTo(61));
    const throwDart = following((...position) => solved.choose(...position).aim, 25, seededRandom(2));
    const { mean, error } = visitsOver(4000, throwDart, { start: 61, out });
    assertNear(mean, solved.choose(61, 3, 61).cost, 3 * error, out);
  }
});

test('no aim on the whole grid is better by a hundredth of a visit', () => {
  const random = seededRandom(3);
  const model = runToEnd(throwModel(15));
  const visitsFrom = (remaining, dartsLeft, visitStart) =>
    policy.advise({ remaining, dartsLeft, visitStart }).expectedVisits;
  for (let trial = 0; trial < 30; trial++) {
    const [remaining, dartsLeft] = [2 + randomBelow(random, 130), 1 + (trial % 3)];
    const position = [remaining, dartsLeft, remaining + randomBelow(random, 60 * (3 - dartsLeft))];
    const costs = outcomeCosts(visitsFrom, ...position);
    let least = Infinity;
    for (let radius = 0; radius <= 225; radius++)
      for (let angle = 0; angle < 720; angle++)
        least = Math.min(least, expectation(model, aimAt(radius, angle), costs));
    assertNear(visitsFrom(...position), least, 0.01, String(position));
  }
});

test('the more that a bust would lose, the further outside the double the aim', () => {
  const radius = (visitStart) => {
    const { xMm, yMm } = policy.advise({ remaining: 2, dartsLeft: 1, visitStart });
    return Math.hypot(xMm, yMm);
  };
  assert.ok(radius(100) > radius(2) + 3);
});

test('the solver agrees with the forecast for the tightest and the widest throws', () => {
  for (const sigma of [0.5, 1, 3, 7, 80, 150, 300]) {
    const thrower = throwerOf({ sigma });
    const solved = createPolicy(thrower.model, 'double');
    runToEnd(solved.solveTo(41));
    const { cost } = solved.choose(41, 3, 41);
    assertNear(sum(runToEnd(thrower.forecast(visitFrom(41)))), cost, cost / 500, `visits at σ ${sigma}`);
  }
});

test('one who never misses takes nine darts, and wastes none on a finish', () => {
  const perfect = solveLeg(1);
  assertNear(perfect.advise(visitFrom(501)).expectedVisits, 3, 0.01);
  for (let double = 1; double <= 20; double++)
    assert.equal(perfect.advise(visitFrom(2 * double)).target, `D${double}`);
});

test('a tight thrower on a small double goes for it with every dart', () => {
  for (const sigma of [1.5, 2, 3, 4.5]) {
    const aiming = runToEnd(throwerOf({ sigma }).aimingUpTo(10));
    for (const double of [1, 2, 3, 4, 5])
      for (const dartsLeft of [1, 2, 3]) {
        const aim = aiming(2 * double, dartsLeft, 2 * double);
        assert.ok(targetOf(aim) === `D${double}` && radiusOf(aim) <= 170, `D${double} at σ ${sigma}`);
      }
  }
});

test('a favourite double is steered for, at a bounded price', () => {
  const [plain, fond] = [undefined, 'D20'].map((favourite) => throwerOf({ sigma: 15, favourite }));
  const lastDart = (thrower) =>
    routeOf(runToEnd(thrower.aimingUpTo(44)), visitFrom(44), 'double').shots.at(-1).dart;
  assert.notEqual(lastDart(plain), 'D20');
  assert.equal(lastDart(fond), 'D20');
  const [least, visits] = [plain, fond].map((thrower) => sum(runToEnd(thrower.forecast(visitFrom(44)))));
  assert.ok(visits >= least - 1e-3 && visits <= least + OTHER_DOUBLE_COST);
});

test('a card has a route for every score, and marks what is unusual', () => {
  const { routes, bestAim } = checkoutCard(40, { ...STANDARD_FORMAT, start: 301 });
  assert.equal(routes.length, 169);
  assert.deepEqual(routes[0], { score: 2, darts: ['D1+'], differs: false });
  assert.deepEqual([routes.at(-1).darts[0], routes.at(-1).differs, bestAim.target], ['s7', true, 'S7']);
});

test('a position that cannot arise is refused by name', () => {
  for (const [position, message] of [
    [{ remaining: 1, dartsLeft: 3, visitStart: 1 }, /remaining must be a whole number from 2/],
    [{ remaining: 40.5, dartsLeft: 3, visitStart: 41 }, /remaining/],
    [{ remaining: 1e9, dartsLeft: 3, visitStart: 1e9 }, /remaining/],
    [{ remaining: 40, dartsLeft: 0, visitStart: 40 }, /dartsLeft must be a whole number from 1 to 3/],
    [{ remaining: 40, dartsLeft: 3, visitStart: 60 }, /visitStart must be 40 on 40 with 3 in hand, not 60/],
    [{ remaining: 40, dartsLeft: 2, visitStart: 101 }, /visitStart must be a whole number from 40 to 100/],
    [{ remaining: 40, dartsLeft: 1, visitStart: 39 }, /visitStart/],
  ])
    assert.throws(() => policy.advise(position), message);
});
