import assert from 'node:assert/strict';
import { test } from 'node:test';
import { weeklyNewsletter } from '../../../core/report/content/newsletter.ts';
import { league, rowsOf } from './leagues.js';

const season = league(
  ['Ann', 'Bob', 'Cat'],
  [
    ['2026-01-06', 'Ann', 'Bob', { darts: 21, checkout: 80, winnerHigh: 140 }],
    ['2026-01-06', 'Ann', 'Cat'],
    ['2026-01-13', 'Bob', 'Ann', { darts: 24, checkout: 100, winnerHigh: 140 }],
    ['2026-01-13', 'Bob', 'Ann'],
    ['2026-01-13', 'Bob', 'Cat'],
  ],
);

test('the latest week’s results, bests, movers and streaks', () => {
  const page = weeklyNewsletter(season);
  assert.equal(page.subtitle, '7 January 2026 to 13 January 2026');
  assert.deepEqual(
    page.blocks[0].figures.map(({ value }) => value),
    ['3', '140', '100', '24'],
  );
  assert.deepEqual(rowsOf(page, 'Results of 13 January 2026'), ['Bob 2–0 Ann', 'Bob 1–0 Cat']);
  const fortnight = weeklyNewsletter(season, { since: '2026-01-01' });
  assert.deepEqual(rowsOf(fortnight, 'Results').slice(1, 3), ['6 Jan Ann 1–0 Cat', '13 Jan Bob 2–0 Ann']);
  assert.deepEqual(rowsOf(page, 'Movers'), ['▲1 Bob 1', '▼1 Ann 2', '▼1 Cat 3']);
  assert.deepEqual(rowsOf(page, 'Streaks still running'), ['1 Bob 3 13 Jan']);
});

test('records are equalled, broken or set; a streak is news in the week that a loss ends it', () => {
  assert.deepEqual(rowsOf(weeklyNewsletter(season), 'Records'), [
    'High score 140 Bob Equals 140 by Ann',
    'High checkout 100 Bob Beats 80 by Ann',
    'Longest streak 2 Ann The first record',
  ]);
});

test('a week without play has no news', () => {
  const page = weeklyNewsletter(season, { asOf: '2026-01-27' });
  assert.match(page.subtitle, /no legs played/);
  assert.deepEqual(
    ['Records', 'Movers', 'Results'].flatMap((title) => rowsOf(page, title)),
    [],
  );
});

test('the editor’s lines are kept, whatever ends them', () => {
  const { lines } = weeklyNewsletter(season, {}, '\nOne\r\n\r\nTwo\rThree\n').blocks[1];
  assert.deepEqual(lines, ['One', '', 'Two', 'Three']);
});

for (const played of ['2062-01-13', '1970-01-01'])
  test(`a leg dated ${played} neither moves the week nor makes its news`, () => {
    const results = [
      ['2026-01-06', 'Ann', 'Bob'],
      ['2026-01-13', 'Bob', 'Ann', { darts: 24, checkout: 100 }],
      [played, 'Cat', 'Ann', { darts: 30, checkout: 60 }],
    ];
    for (const scope of [{}, { today: '2026-01-14' }]) {
      const page = weeklyNewsletter(league(['Ann', 'Bob', 'Cat'], results), scope);
      assert.equal(page.subtitle, '7 January 2026 to 13 January 2026');
      assert.deepEqual(rowsOf(page, 'Results of 13 January 2026'), ['Bob 1–0 Ann']);
      assert.ok(!rowsOf(page, 'Records').some((row) => /^\D+\d+ Cat/.test(row)));
    }
  });
