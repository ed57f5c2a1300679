import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sampleLeague } from '../../../core/league/sample.ts';
import { leagueTables, pointsByDay } from '../../../core/league/table.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { addDays } from '../../../core/season/context.ts';

test('points by day are those of the tables as of each day, deductions and all', () => {
  const season = sampleLeague('2026-10-20');
  const ids = teamsOf(season).map(({ id }) => id);
  const days = Array.from({ length: 45 }, (_, index) => addDays('2026-09-10', index));
  const tables = days.map((asOf) => leagueTables(season, { asOf }).flatMap(({ rows }) => rows));
  assert.deepEqual(
    pointsByDay(season, ids, days),
    ids.map((id) => tables.map((rows) => rows.find(({ teamId }) => teamId === id).points)),
  );
});
