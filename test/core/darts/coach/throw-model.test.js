import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DARTS } from '../../../../core/darts/board.ts';
import { aimAt, middleOf, spotOf, targetOf } from '../../../../core/darts/coach/aims.ts';
import { throwAt } from '../../../../core/darts/coach/opponent.ts';
import { heatMap, scoringAim } from '../../../../core/darts/coach/scoring.ts';
import { hitChances, OUTCOMES, throwModel } from '../../../../core/darts/coach/throw-model.ts';
import { bestScoringAim } from '../../../../core/darts/index.ts';
import { runToEnd } from '../../../../core/pausable.ts';
import { seededRandom } from '../../../../core/random.ts';
import { assertNear } from './simulate.js';

const modelOf = (sigma) => runToEnd(throwModel(sigma));

test('the best aims for scoring are the known ones', () => {
  for (const [sigma, target, x, y, expected] of [
    [5, 'T20', 0, 103, 43.02],
    [10, 'T20', -1, 103, 29.53],
    [16, 'T20', -2, 106, 20.69],
    [17, 'T19', -35, -100, 19.75],
    [26.9, 'T19', -41, -98, 15.3],
    [40, 'S7', -53, -69, 13.57],
    [64.6, 'S8', -31, -13, 12.21],
  ]) {
    const aim = bestScoringAim(sigma);
    assert.equal(aim.target, target);
    assertNear(aim.expected, expected, 0.02, `points at σ ${sigma}`);
    assertNear(Math.hypot(aim.xMm - x, aim.yMm - y), 0, 2, `mm at σ ${sigma}`);
  }
});

test('the integrated chances are those of thrown darts', () => {
  const random = seededRandom(7);
  const darts = 40_000;
  for (const sigma of [1, 8, 30, 150]) {
    const model = modelOf(sigma);
    for (const aim of [aimAt(0, 0), aimAt(15, 100), aimAt(106, 17), aimAt(169, 701), aimAt(225, 377)]) {
      const hits = OUTCOMES.map(() => 0);
      for (let dart = 0; dart < darts; dart++)
        hits[OUTCOMES.indexOf(throwAt(spotOf(aim), sigma, random).dart)]++;
      hitChances(model, aim).forEach((chance, bed) =>
        assertNear(
          hits[bed],
          chance * darts,
          3 + 4.5 * Math.sqrt(Math.abs(chance) * darts),
          `${OUTCOMES[bed]} at σ ${sigma}`,
        ),
      );
    }
  }
});

test('the chance of the inner bull is what the closed form gives', () => {
  for (const sigma of [2, 20, 100])
    assertNear(
      hitChances(modelOf(sigma), 0)[OUTCOMES.indexOf('DB')],
      1 - Math.exp(-((6.35 / sigma) ** 2) / 2),
      1e-9,
    );
});

test('the middle of each bed lies in it', () => {
  for (const dart of DARTS) assert.equal(targetOf(middleOf(dart)), dart);
});

test('the heat map peaks at the best aim', () => {
  const model = modelOf(27);
  const { xMm, yMm, expected } = scoringAim(model);
  const rows = heatMap(model);
  assertNear(Math.max(...rows.flat()), expected, 0.01);
  assertNear(rows[Math.round((170 - yMm) / 2)][Math.round((170 + xMm) / 2)], expected, 0.02);
});

test('a spread that is no spread is refused', () => {
  for (const sigma of [0, -5, NaN, Infinity, 1e6, '20', undefined, null])
    assert.throws(() => bestScoringAim(sigma), /σ must be a number of mm from 0.5 to 300/);
});
