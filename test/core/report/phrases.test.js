import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wordsIn } from '../../../core/report/content/words.ts';
import { LANGUAGES } from '../../../core/report/phrases/index.ts';

/** For each key, the names of the values that its phrase takes. */
const shapeOf = (phrases) =>
  Object.fromEntries(
    Object.entries(phrases).map(([key, phrase]) => [
      key,
      [...new Set(phrase.match(/(?<=\{)[^|}]*/g))].sort(),
    ]),
  );

for (const [language, { phrases }] of Object.entries(LANGUAGES))
  test(`${language} has every phrase, with the same placeholders as English`, () => {
    assert.deepEqual(shapeOf(phrases), shapeOf(LANGUAGES.en.phrases));
    for (const phrase of Object.values(phrases))
      assert.match(phrase, /^([^{}]|\{\w+(\|[^|{}]+\|[^|{}]+)?\})+$/);
    assert.equal(new Set(phrases.outcomes).size, 3);
  });

test('a region changes the dates, and a language that there is not gives English', () => {
  assert.equal(wordsIn('en-US').longDate('2026-01-06'), 'January 6, 2026');
  assert.equal(wordsIn('nl')('pointCount', { count: 1 }), '1 punt');
  for (const unknown of ['xx', 'constructor', '', '<b>']) assert.equal(wordsIn(unknown).locale, 'en-GB');
});
