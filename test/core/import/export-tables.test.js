import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXPORT_TABLES, omissionsOf } from '../../../core/import/export-tables.ts';
import { toCsv } from '../../../core/import/tables/csv.ts';
import { sampleLeague } from '../../../core/league/sample.ts';
import { allLegs } from '../../../core/season/live-games.ts';
import { importText, legsOf } from './importing.js';

const league = sampleLeague('2026-03-31');
const sorted = (rows) => rows.map(String).sort();

for (const table of ['roster', 'fixtures', 'cards'])
  test(`the ${table} table reads back the same, and adds nothing to its own season`, () => {
    const { rows } = EXPORT_TABLES[table];
    const csv = toCsv(rows(league));
    assert.ok(rows(league).length > 10);
    assert.deepEqual(sorted(rows(importText(csv).season)), sorted(rows(league)));
    assert.deepEqual(importText(csv, league).season, league);
  });

test('a match of unknown order is still one after an export', () => {
  const imported = importText('Home,Score,Away\nAnn,2-1,Bob');
  const again = importText(toCsv(EXPORT_TABLES.legs.rows(imported.season)));
  assert.deepEqual(legsOf(again, 'match', 'unordered'), legsOf(imported, 'match', 'unordered'));
  assert.deepEqual(legsOf(again, 'unordered'), ['yes', 'yes', 'yes']);
});

test('each table names what it has no place for, even a list of a later version', () => {
  const later = { ...league, trophies: [{ id: 'a', seq: 1 }] };
  const nouns = (table) => omissionsOf(later, table).lists.map(({ noun }) => noun);
  for (const noun of ['fixture', 'team', '"trophies" record']) assert.ok(nouns('legs').includes(noun), noun);
  assert.ok(!nouns('fixtures').includes('fixture'));
  assert.equal(omissionsOf(later, 'roster').legs, allLegs(league).length);
});
