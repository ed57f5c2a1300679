import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findPerson } from '../../../../core/season/people.ts';
import { removePlayer } from '../../../../core/season/edits/players.ts';
import { toCsv, tidyCell } from '../../../../core/import/tables/csv.ts';
import { resultRows } from '../../../../core/import/results/write-leg.ts';
import { sampleSeason } from '../../../../core/season/sample.ts';
import { seasonStatistics } from '../../../../core/season/statistics/statistics.ts';
import { context, importLines } from '../importing.js';

const figuresOf = (season) =>
  JSON.stringify(seasonStatistics(season), (key, value) =>
    ['id', 'title', 'madeUp'].includes(key) ? undefined : value,
  );

test('a season comes back from its rows with the same figures', () => {
  const sample = sampleSeason();
  const season = removePlayer(sample, findPerson(sample, 'Otto').id, context);
  assert.equal(figuresOf(importLines(resultRows(season)).season), figuresOf(season));
  assert.equal(importLines(resultRows(season), season).skipped, season.games.length);
});

test('so do duds, handicaps, pairs, matches and busts that only the darts show', () => {
  const { season } = importLines([
    'winner,loser,winner_visits,loser_visits,start,out,dud,winner_left,limit,loser_start,winner_partner,loser_partner,match,match_legs',
    'Ann,Bob,61 S20+S20 miss+S20+D10,x 26,101,,,,none,,,,,',
    'Ann,Bob,,,,,yes,8,51,,,,,',
    'Bob,Ann,,,,master,,,,601,,,final,3',
    'Ann,Bob,,,,,,,,,Cat,Dan,,',
  ]);
  const rows = resultRows(season);
  assert.deepEqual(resultRows(importLines(rows).season), rows);
  assert.ok(rows[1].includes('61 S20+S20 miss+S20+D10'));
});

test('text that a spreadsheet would run stays text, and comes back as it was', () => {
  assert.equal(
    toCsv([['=1+1', 'Hill, "A"', '@x', "'-", 'Zoë']]),
    `\ufeff'=1+1,"Hill, ""A""",'@x,''-,Zoë\r\n`,
  );
  assert.deepEqual(["'=1+1", "''-", "'Arry"].map(tidyCell), ['=1+1', "'-", "'Arry"]);
});
