import assert from 'node:assert/strict';
import { test } from 'node:test';
import { removeGames } from '../../../core/season/edits/games.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { findPerson } from '../../../core/season/people.ts';
import { renamePlayer } from '../../../core/season/edits/players.ts';
import { correctResult } from '../../../core/season/edits/result.ts';
import { context, emptySeason, importLines, legsOf } from './importing.js';

const HEADER = 'date,winner,loser,darts,checkout,winner_high';
const WEEK = ['2026-01-06,Ann,Bob,24,40,100', '2026-01-06,Cat,Dan,30,32,85', '2026-01-06,Bob,Cat,27,16,140'];
const NEXT = '2026-01-13,Ann,Bob,21,40,121';
const firstWeek = () => importLines([HEADER, ...WEEK]).season;
const tally = ({ added, skipped, corrections }) => [added, skipped, corrections.length];

test('import keys stay as season files already have them', () => {
  const lines = ['id,date,winner,loser', ',2026-01-06,Ann,Bob', 'a1,2026-01-07,Ann,Bob', ',,Ann,Bob'];
  assert.deepEqual(
    importLines(lines).season.games.map((game) => game.importKey),
    ['dated-0r07fdy0hpgf7j', 'named-1x3pkir0kt2rc7', 'undated-1escy4z1gcte63'],
  );
});

test('a file that grows adds only its new rows, however it is spelt', () => {
  const respelt = WEEK.map((row) => row.replace('2026-01-06', '6 Jan 2026').toUpperCase());
  assert.deepEqual(tally(importLines([HEADER, NEXT, ...respelt], firstWeek())), [1, 3, 0]);
  assert.deepEqual(legsOf(importLines([HEADER, ...WEEK], firstWeek(), { asNew: true })).length, 6);
});

test('two identical rows are two legs, and a third is a third', () => {
  const { season, added } = importLines([HEADER, NEXT, NEXT]);
  assert.equal(added, 2);
  assert.deepEqual(tally(importLines([HEADER, NEXT, NEXT, NEXT], season)), [1, 2, 0]);
});

test('undated rows are known only when the whole file is', () => {
  const { season } = importLines(['winner,loser', 'Ann,Bob', 'Bob,Cat']);
  assert.deepEqual(tally(importLines(['winner,loser', 'Ann,Bob', 'Bob,Cat'], season)), [0, 2, 0]);
  assert.deepEqual(tally(importLines(['winner,loser', 'Ann,Bob'], season)), [1, 0, 0]);
  assert.equal(importLines(['winner,loser', 'Ann,Bob', 'Cat,Bob'], season).alike.length, 1);
});

test('a corrected row is noticed, whatever was put right', () => {
  const fixes = [
    [',32,', ',36,'],
    ['Cat,Dan', 'Dan,Cat'],
    ['Dan', 'Don'],
    ['01-06', '01-05'],
    ['30,32,85', '33,20,81'],
  ];
  for (const [wrong, right] of fixes) {
    const lines = [HEADER, WEEK[0], WEEK[1].replace(wrong, right), WEEK[2], NEXT];
    assert.deepEqual(tally(importLines(lines, firstWeek())), [1, 2, 1], right);
    assert.equal(legsOf(importLines(lines, firstWeek(), { corrections: 'add' })).length, 5);
    const replaced = importLines(lines, firstWeek(), { corrections: 'replace' });
    assert.deepEqual(legsOf(replaced, ...HEADER.split(',')).sort(), lines.slice(1).sort());
    assert.deepEqual(tally(importLines(lines, replaced.season)), [0, 4, 0]);
  }
});

test('a corrected bare result is known by its place', () => {
  const lines = ['date,winner,loser', '2026-01-06,Ann,Bob', '2026-01-06,Cat,Dna', '2026-01-06,Bob,Eve'];
  const again = importLines(
    lines.map((line) => line.replace('Dna', 'Dan')),
    importLines(lines).season,
  );
  assert.deepEqual(tally(again), [0, 2, 1]);
  assert.equal(findPerson(again.season, 'Dan'), undefined);
});

test('another file of the same night is added, with a word', () => {
  const imported = importLines([HEADER, '2026-01-06,Bob,Ann,33,8,60'], firstWeek());
  assert.deepEqual([imported.added, imported.alike.length], [1, 1]);
});

test('a row with a known id never adds a leg', () => {
  const { season } = importLines(['id,winner,loser,darts', '1,Ann,Bob,24']);
  const lines = ['id,winner,loser,darts', '1,Ann,Bob,27'];
  assert.deepEqual(legsOf(importLines(lines, season), 'darts'), ['24']);
  assert.deepEqual(legsOf(importLines(lines, season, { corrections: 'replace' }), 'darts'), ['27']);
  assert.deepEqual(legsOf(importLines(lines, season, { corrections: 'add' }), 'darts'), ['24', '27']);
});

test('what was removed, edited or renamed here stays so', () => {
  let season = firstWeek();
  season = removeGames(season, [season.games[1].id], context);
  season = correctResult(season, season.games[2].id, { checkout: 8 }, context);
  season = renamePlayer(season, findPerson(season, 'Ann').id, 'Ann Hill', context);
  const expected = ['Ann Hill,40', 'Bob,8', 'Ann Hill,40'];
  for (const name of ['Ann', 'Ann Hill']) {
    const lines = [HEADER, ...WEEK, NEXT].map((line) => line.replace('Ann', name));
    assert.deepEqual(
      legsOf(importLines(lines, season, { addPlayers: false }), 'winner', 'checkout'),
      expected,
    );
  }
});

test('one file imported into two copies counts once after their merge', () => {
  const home = emptySeason();
  const [ours, theirs] = [home, home].map((copy) => importLines([HEADER, ...WEEK], copy).season);
  assert.equal(legsOf(mergeSeasons(ours, theirs)).length, 3);
});
