import assert from 'node:assert/strict';
import { it } from 'node:test';
import { seededRandom, seedOfDay, shuffled } from '../../core/random.ts';

it('gives the same stream for a seed in every release', () => {
  const random = seededRandom(1, 2);
  assert.deepEqual(
    [random(), random(), random()].map((value) => value * 2 ** 32),
    [3455117227, 2181152392, 119491931],
  );
});

it('shuffles evenly, even from neighbouring seeds', () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled([...'abcd'], seededRandom(seed)).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  assert.equal(counts.size, 24);
  assert.ok(chiSquared < 49.7, `χ² of ${chiSquared} is beyond the 0.1% point for 23 degrees of freedom`);
});

it('numbers a day by the player’s own calendar', () =>
  assert.equal(seedOfDay(new Date(2026, 11, 25, 23, 59)), 20261225));
