import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { changeHistory, NO_HISTORY, readHistory } from '../../../core/yahtzee/history.ts';

const history = JSON.parse(readFileSync(new URL('fixtures/history-v1.json', import.meta.url), 'utf8'));
const [first] = history.results;
const withResults = (known, add) => changeHistory(known, { add });

it('opens a version 1 history', () => assert.deepEqual(readHistory(history), history));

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
  for (const value of [null, 5, [], {}, { version: 2 }, ...damaged])
    assert.throws(() => readHistory(value), { code: 'damaged' });
  assert.throws(() => readHistory({ ...history, version: 2 }), { code: 'newerVersion' });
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

it('never alters a score: a game that was finished in two ways has both', () => {
  const { results } = withResults(history, [{ ...first, score: 47 }]);
  assert.deepEqual(
    results.filter(({ id }) => id === first.id).map(({ score }) => score),
    [231, 47],
  );
});

it('does not bring back a removed result when its review comes in', () => {
  const without = changeHistory(history, { remove: [first] });
  assert.deepEqual(changeHistory(without, { reviewed: first }).results, history.results.slice(1));
});

it('fills in a review’s figure', () => {
  const reviewed = { ...history.results[2], lost: 3 };
  assert.deepEqual(changeHistory(history, { reviewed }).results[2], reviewed);
});
