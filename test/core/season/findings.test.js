import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from '../../../core/season/findings.ts';
import { similarNames } from '../../../core/season/likeness/similar-names.ts';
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
