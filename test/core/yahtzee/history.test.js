import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { isHistory, NO_HISTORY, withResults } from '../../../core/yahtzee/history.ts';

const history = JSON.parse(readFileSync(new URL('fixtures/history-v1.json', import.meta.url), 'utf8'));
const [first] = history.results;

it('opens a version 1 history', () => assert.ok(isHistory(history)));

it('refuses anything else', () => {
  const faults = [
    { score: '231' },
    { score: 1576 },
    { rules: 'poker' },
    { started: 1e20 },
    { lost: -1 },
    { id: 1 },
  ];
  const damaged = [null, ...faults.map((fault) => ({ ...first, ...fault }))].map((result) => ({
    ...history,
    results: [result],
  }));
  for (const value of [null, 5, [], {}, { ...history, version: 2 }, ...damaged])
    assert.equal(isHistory(value), false);
});

it('lists a game once, in order, however often it comes in', () => {
  const once = withResults(NO_HISTORY, history.results.toReversed());
  assert.deepEqual(withResults(once, history.results).results, history.results);
});

it('keeps a review’s figure when an older copy has none', () => {
  const unreviewed = { ...first };
  delete unreviewed.lost;
  assert.equal(withResults(history, [unreviewed]).results[0].lost, 21.5);
});
