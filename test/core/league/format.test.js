import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { leagueFindings } from '../../../core/league/findings.ts';
import { outstanding } from '../../../core/league/results.ts';
import { sampleLeague } from '../../../core/league/sample.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { findingsOf } from '../../../core/season/findings.ts';
import { context } from '../season/league.js';
import { standing } from './small-league.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const fitsSchema = new Ajv().compile(JSON.parse(read('../../../docs/season.schema.json')));
const FIXTURE = read('../season/fixtures/1.1.season.json');

test('a file of version 1.1 opens with its table, and is written back byte for byte', () => {
  assert.equal(serialiseSeason(parseSeason(FIXTURE)), FIXTURE);
  assert.deepEqual(standing(parseSeason(FIXTURE)), ['1 C 3', '2 B 2', '3 A 1']);
  assert.ok(fitsSchema(JSON.parse(FIXTURE)), JSON.stringify(fitsSchema.errors));
});

test('the schema and the parser refuse the same damage to a league, and the parser says where', () => {
  const damaged = (list, field, value) => {
    const season = JSON.parse(FIXTURE);
    season[list][0][field] = value;
    assert.throws(
      () => parseSeason(JSON.stringify(season)),
      ({ values }) => values.path.startsWith(`${list}[0].${field}`),
    );
    return season;
  };
  for (const damage of [
    ['cards', 'lines', [{}]],
    ['leagueRules', 'win', '3'],
    ['venues', 'boards', 0],
    ['divisions', 'promoted', -1],
    ['teams', 'name', ''],
    ['memberships', 'until', 'May'],
    ['fixtures', 'date', '2025-09-02T20:00'],
    ['scores', 'score', [5]],
    ['cardLines', 'sides', []],
    ['feats', 'kind', 'ton'],
    ['rulings', 'kind', 'fine'],
  ])
    assert.equal(fitsSchema(damaged(...damage)), false, damage[0]);
  for (const [list, field] of [
    ['fixtures', 'home'],
    ['scores', 'id'],
    ['feats', 'player'],
  ])
    damaged(list, field, 'nothing');
});

test('the sample league is made up, sound and in mid-season', () => {
  const season = parseSeason(serialiseSeason(sampleLeague('2025-10-01')));
  assert.ok(fitsSchema(season), JSON.stringify(fitsSchema.errors));
  assert.deepEqual(
    [season.settings.madeUp, findingsOf(season, context), leagueFindings(season)],
    [true, [], []],
  );
  assert.deepEqual(
    leagueTables(season).map(({ division, rows }) => [division, rows.length]),
    [
      ['Premier', 6],
      ['Division One', 6],
    ],
  );
  assert.deepEqual(
    outstanding(season, '2025-10-01').map(({ status }) => status),
    ['due', 'postponed'],
  );
  for (const list of ['legs', 'feats', 'rulings', 'ties']) assert.ok(season[list].length, list);
});
