import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sigmaOfAverage, spreadOfAverage } from '../../../../core/darts/coach/average.ts';
import { spreadOfBullDarts, spreadOfVisits } from '../../../../core/darts/coach/estimate.ts';
import { bestEvidence } from '../../../../core/darts/coach/evidence.ts';
import { throwAt } from '../../../../core/darts/coach/opponent.ts';
import { bestScoringAim } from '../../../../core/darts/index.ts';
import { runToEnd } from '../../../../core/pausable.ts';
import { seededRandom } from '../../../../core/random.ts';
import { editContext } from '../../../../core/season/context.ts';
import { addGames } from '../../../../core/season/edits/games.ts';
import { createSeason } from '../../../../core/season/edits/settings.ts';
import { throwRecord } from '../../../../core/season/statistics/throw-record.ts';
import { assertNear, scoringVisits } from './simulate.js';

const estimate = (totals) => runToEnd(spreadOfVisits(totals));

test('σ is recovered within 10% from 300 visits', () => {
  for (const sigma of [5, 10, 17, 25, 40, 60])
    assertNear(estimate(scoringVisits(300, sigma, seededRandom(sigma))).sigma, sigma, sigma / 10);
});

test('it is recovered from one who aims where the coach says', () => {
  for (const sigma of [20, 40])
    assertNear(
      estimate(scoringVisits(300, sigma, seededRandom(sigma), bestScoringAim(sigma))).sigma,
      sigma,
      sigma / 10,
    );
});

test('the range holds the truth, and narrows with more visits', () => {
  const random = seededRandom(4);
  const few = Array.from({ length: 8 }, () => estimate(scoringVisits(30, 25, random)));
  assert.ok(few.filter(({ low, high }) => low < 25 && high > 25).length >= 7);
  const many = estimate(scoringVisits(600, 25, random));
  assert.ok(many.high - many.low < (few[0].high - few[0].low) / 2);
});

test('a player unlike the model is judged by what they score', () => {
  // Few of these totals can come from around the 20, yet they are those of a 60 average.
  const totals = Array.from({ length: 300 }, (_, visit) => 40 + (visit % 41));
  assertNear(estimate(totals).sigma, 16.5, 2);
});

test('nothing but maximums, and nothing but misses, still give a spread', () => {
  assert.ok(estimate(Array(30).fill(180)).sigma < 2);
  assert.ok(estimate(Array(30).fill(0)).sigma > 120);
  for (const rings of [
    [50, 0, 0, 0],
    [0, 0, 0, 50],
    [25, 0, 0, 25],
  ]) {
    const { sigma } = spreadOfBullDarts(rings);
    assert.ok(sigma >= 1 && sigma <= 150, String(rings));
  }
});

test('50 darts at the bull give a range that holds the truth', () => {
  const random = seededRandom(5);
  for (const sigma of [10, 25, 60]) {
    const spreads = Array.from({ length: 100 }, () => {
      const rings = [0, 0, 0, 0];
      for (let dart = 0; dart < 50; dart++) {
        const { xMm, yMm } = throwAt({ xMm: 0, yMm: 0 }, sigma, random);
        rings[[6.35, 15.9, 99, Infinity].findIndex((wire) => Math.hypot(xMm, yMm) <= wire)]++;
      }
      return spreadOfBullDarts(rings);
    });
    assert.ok(spreads.filter(({ low, high }) => low < sigma && high > sigma).length >= 88, `σ ${sigma}`);
  }
});

test('a higher average always means a tighter throw', () => {
  for (let average = 10; average < 130; average += 0.5)
    assert.ok(sigmaOfAverage(average + 0.5) < sigmaOfAverage(average));
  const { low, sigma, high } = spreadOfAverage(45);
  assert.ok(low < sigma && sigma < high);
});

test('visits come first, then what the player told, then results; and too few are too few', () => {
  const record = { totals: Array(29).fill(45), points: 1305, darts: 87 };
  const kind = (...args) => Object.keys(bestEvidence(...args) ?? {})[0];
  assert.equal(kind(record), undefined);
  assert.equal(kind(record, { rings: [1, 9, 40, 0] }), 'rings');
  assert.equal(bestEvidence({ ...record, darts: 90 }).average, 43.5);
  assert.equal(bestEvidence({ ...record, darts: 90 }, { average: 60 }).average, 60);
  assert.equal(kind({ ...record, totals: Array(30).fill(45) }, { average: 60 }), 'totals');
});

test('a record holds the visits thrown for points alone, and none of a pair', () => {
  const context = editContext(new Date(2026, 0, 1), seededRandom(6));
  const empty = createSeason('Test', context, { players: ['Ann', 'Bob', 'Cy', 'Di'] });
  const [ann, bob, cy, di] = empty.players.map(({ id }) => id);
  const leg = (ours, theirs) => ({
    winner: 0,
    first: 0,
    sides: [
      { players: ours, visits: [180, ['T20', 'T20', 'S20'], 60, 81, 40], darts: 13 },
      { players: theirs, visits: [26, 26, 26, 26] },
    ],
  });
  const season = addGames(empty, [leg([ann], [bob]), leg([ann, cy], [bob, di])], context);
  assert.deepEqual(throwRecord(season, ann), { totals: [180, 140, 60], points: 501, darts: 13 });
  assert.deepEqual(throwRecord(season, cy), { totals: [], points: 0, darts: 0 });
});
