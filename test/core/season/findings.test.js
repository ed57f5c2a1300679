import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { findingsOf } from '../../../core/season/findings.ts';
import { similarNames } from '../../../core/season/likeness/similar-names.ts';
import { editDistance, plainForm } from '../../../core/season/likeness/suggest.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { context, importLines } from '../import/importing.js';

const kindsIn = (...rows) =>
  findingsOf(importLines(['date,winner,loser,darts,checkout,winner_high', ...rows]).season, context).map(
    ({ kind }) => kind,
  );

test('a sound season has no findings', () => {
  assert.deepEqual(findingsOf(sampleSeason(), context), []);
  assert.deepEqual(kindsIn('2026-01-06,Ann,Bob', '2026-01-06,Ann,Bob'), []);
});

test('finds figures that cannot all be true, duplicates and stray dates', () => {
  assert.deepEqual(kindsIn('2026-01-06,Ann,Bob,12,40,60'), ['impossible']);
  assert.deepEqual(kindsIn('2026-01-06,Ann,Bob,24,40,100', '2026-01-07,Ann,Bob,24,40,100'), ['duplicate']);
  assert.deepEqual(kindsIn('2025-01-06,Ann,Bob', '2026-01-07,Bob,Ann', '2026-01-08,Ann,Bob'), ['date']);
  assert.deepEqual(kindsIn('2026-04-01,Ann,Bob'), ['date']);
});

test('finds near-identical names, unless the two have met', () => {
  assert.deepEqual(kindsIn('2026-01-06,Jon,Bob', '2026-01-06,John,Bob'), ['names']);
  assert.deepEqual(kindsIn('2026-01-06,Jon,John'), []);
  for (const pair of [
    ['Zoë', 'Zoe'],
    ['Ann Hill', 'Hill, Ann'],
    ['Ann Hill', 'A. Hill'],
    ["O'Neil", 'O’Neil'],
  ])
    assert.deepEqual(similarNames(pair), [pair]);
  assert.deepEqual(similarNames(['Tim', 'Tom', 'Player 1', 'Player 2', 'Ann Hill', 'Bob Hill']), []);
});

test('the index of names misses no pair that comparing every two would find', () => {
  const random = seededRandom(12);
  const slip = (name) => {
    const [place, letter] = [randomBelow(random, name.length), 'aen '[randomBelow(random, 4)]];
    return (
      name.slice(0, place) +
      [letter, '', letter + name[place]][randomBelow(random, 3)] +
      name.slice(place + 1)
    );
  };
  const names = ['Ann', 'Jo Hill', 'Annie Hillman', 'Christopher Featherstone'].flatMap((name) =>
    Array.from({ length: 25 }, () => slip(slip(name))),
  );
  const found = new Set(similarNames(names).map(String));
  let alike = 0;
  for (const [place, later] of names.entries())
    for (const earlier of names.slice(0, place)) {
      const [a, b] = [earlier, later].map(plainForm);
      const shortest = Math.min(a.length, b.length);
      if (shortest < 4 || editDistance(a, b, shortest >= 12 ? 2 : 1) === Infinity) continue;
      assert.ok(found.has(`${earlier},${later}`), `${earlier} and ${later}`);
      alike++;
    }
  assert.ok(alike > 50);
});

test('a clock that says 1970 is the one finding, and not every leg', () => {
  const now = '1970-01-01T00:00';
  assert.deepEqual(findingsOf(sampleSeason(), { ...context, now }), [{ kind: 'clock', now }]);
});
