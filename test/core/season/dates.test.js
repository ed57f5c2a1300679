import assert from 'node:assert/strict';
import { test } from 'node:test';
import { doubtsAboutDates, latestDayOfPlay } from '../../../core/season/dates.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { assertHas, league, play } from './league.js';

const legsOn = (...days) => days.map((played) => ({ played }));
const AUTUMN = ['2025-09-02', '2025-09-09', '2025-09-16T20:00'];

test('a clock that says 1970 is questioned, and not the legs that it makes seem ahead', () => {
  const now = '1970-01-01T00:05';
  assert.deepEqual(doubtsAboutDates(legsOn(...AUTUMN), now), [{ kind: 'clock', now }]);
});

test('legs from after today and from 1970 are questioned', () => {
  const legs = legsOn('1969-12-31T19:00', '1992-03-01', '2025-10-01T23:00', '2062-01-01');
  assert.deepEqual(doubtsAboutDates(legs, '2025-10-01T20:00'), [
    { kind: 'future', games: [legs[3]] },
    { kind: 'unset', games: [legs[0]] },
  ]);
});

test('last week does not shrink to legs dated years ahead', () => {
  const season = play(
    league(),
    ...[...AUTUMN, '2031-05-05', '2062-01-01'].map((played) => ['Ann>Bob', { played }]),
  );
  for (const today of [undefined, '2025-09-17', '1970-01-01'])
    assertHas(seasonStatistics(season, { today }), { latest: '2025-09-16', since: '2025-09-09', games: 5 });
});

test('a league that goes on after a long break has its week', () => {
  assert.equal(latestDayOfPlay(legsOn(...AUTUMN, '2026-03-03')), '2026-03-03');
  assert.equal(latestDayOfPlay(legsOn(...AUTUMN, '2027-03-03'), '2027-03-04'), '2027-03-03');
  assert.equal(latestDayOfPlay(legsOn('1970-01-01', '2025-09-15', '2025-09-16')), '2025-09-16');
  assert.equal(latestDayOfPlay([]), null);
});
