import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { drawCup } from '../../../core/league/cups/edits.ts';
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { setScores } from '../../../core/league/edits/results.ts';
import { addRuling } from '../../../core/league/edits/rulings.ts';
import { addTeams, changeTeam } from '../../../core/league/edits/teams.ts';
import { liveFixtures } from '../../../core/league/fixture-list.ts';
import { teamCalendar } from '../../../core/report/calendar.ts';
import { clashesOn, teamsWithRuns } from '../../../core/league/fixtures/clashes.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { explain } from '../../../core/season/explain.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { context } from '../season/league.js';
import { assertAllMeet, assertNoClash, assertNoRuns, drawn, leagueAt, nightsOf, START } from './schedule.js';

const weeksFor = (teams) => teams - 1 + (teams % 2);

function assertSound(season, sizes, meetings = 2) {
  assertAllMeet(season, meetings);
  assertNoClash(season);
  assertNoRuns(season);
  assert.equal(nightsOf(season).size, meetings * weeksFor(Math.max(...sizes)));
}

function played(season, weeks) {
  const fixtures = [...nightsOf(season).values()].slice(0, weeks).flat();
  return setScores(season, new Map(fixtures.map(({ id }) => [id, [5, 4]])), context);
}

test('draws 2 to 20 teams, two to a board, meeting once to four times', () => {
  for (let size = 2; size <= 20; size++) {
    const season = leagueAt([Array.from({ length: size }, (_, team) => team >> 1)]);
    for (const meetings of [1, 2, 3, 4]) assertSound(drawn(season, { meetings }), [size], meetings);
  }
});

test('keeps boards apart across divisions of unlike sizes, however they are shared', () => {
  const sizes = fc.array(fc.integer({ min: 2, max: 20 }), { minLength: 2, maxLength: 5 });
  const property = fc.property(sizes, fc.nat(), fc.integer({ min: 1, max: 3 }), (sizes, seed, meetings) => {
    const random = seededRandom(seed);
    const [places, boards] = [[], {}];
    const total = sizes.reduce((a, b) => a + b);
    for (let venue = 0; places.length < total; venue++) {
      const count = random() < 0.2 ? 2 : 1;
      const teams = Math.min(2 * count - Number(random() < (seed % 2) / 3), total - places.length);
      places.push(...Array(teams).fill(venue));
      if (count > 1) boards[venue] = count;
    }
    const dealt = shuffled(places, random);
    const divisions = sizes.map((size) => dealt.splice(0, size));
    assertSound(drawn(leagueAt(divisions, boards), { meetings }), sizes, meetings);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test('a small division plays whole rounds, and finishes early if it shares no board', () => {
  const nightsOfB = (...divisions) => [
    ...new Set(
      liveFixtures(drawn(leagueAt(divisions))).flatMap(({ home, date }) => (home[0] === 'b' ? date : [])),
    ),
  ];
  assert.equal(nightsOfB('abcdefghij', 'abcxyy').length, 10);
  assert.equal(nightsOfB('abcdefghij', 'wxyz').at(-1), '2026-10-06');
});

test('any day skips its week', () => {
  const season = drawn(leagueAt(['abcd']), {
    skip: ['2026-09-13', '2026-09-14', '2026-09-15', '2026-01-01'],
  });
  assert.deepEqual([...nightsOf(season).keys()].slice(0, 3), [START, '2026-09-22', '2026-09-29']);
});

test('names three teams on one board, unless their byes leave room', () => {
  assert.throws(
    () => drawn(leagueAt(['aaabcd'])),
    (refusal) =>
      /^A1, A2, A3 share one board at Pub a\. They need 15 home nights, and 10 weeks/.test(explain(refusal)),
  );
  assert.throws(() => drawn(leagueAt(['a', 'b'])), { code: 'noOpponents' });
  assertSound(drawn(leagueAt(['aaabcd'], { a: 2 })), [6]);
  assertSound(drawn(leagueAt(['abbccddeeffghi', 'aagxyz'])), [14]);
  assertSound(drawn(leagueAt(['aaa'])), [3]);
});

test('two devices draw one list, and drawing again changes nothing', () => {
  const season = leagueAt(['aabbcde', 'cdfg']);
  const { season: merged, report } = mergeSeasons(drawn(season), drawn(season));
  assert.equal(merged.fixtures.length, 42 + 12);
  assert.equal(report.otherLists, undefined);
  for (const each of [merged, played(merged, 3)]) assert.deepEqual(drawn(each), each);
});

test('played fixtures survive a draw for a newcomer', () => {
  const before = played(drawn(leagueAt(['aabbcde', 'cdfg'])), 2);
  const season = drawn(addTeams(before, [{ name: 'Late', division: 'A', venue: 'Pub e' }], context), {
    start: '2026-09-15',
  });
  for (const { id } of before.scores)
    assert.equal(...[season, before].map((each) => liveFixtures(each).find((fixture) => fixture.id === id)));
  assertAllMeet(season, 2, { inParts: false });
  assertNoClash(season);
  assert.equal(nightsOf(season).size, 2 + 14);
});

test('the rest of a season stays short when a team changes its venue', () => {
  const before = played(drawn(leagueAt(['aabbccdefg'])), 12);
  const season = drawn(changeTeam(before, 'a7', { venue: 'Pub g' }, context), { start: '2026-11-24' });
  assertAllMeet(season, 2, { inParts: false });
  assertNoClash({ ...season, fixtures: season.fixtures.filter(({ date }) => date >= '2026-11-24') });
  assert.ok(nightsOf(season).size <= 20, `${nightsOf(season).size} nights`);
});

test('draws one division around another, and leaves out a team that withdrew', () => {
  const first = drawn(leagueAt(['abcdef', 'abgh']), { division: 'a' });
  const both = drawn(first, { division: 'b' });
  assert.deepEqual(both.fixtures.slice(0, 30), first.fixtures);
  assertAllMeet(both);
  assertNoClash(both);
  const fewer = drawn(addRuling(both, { kind: 'withdrawal', team: 'b4', reason: 'Closed' }, context));
  assert.equal(liveFixtures(fewer).length, 30 + 6);
});

test('finds the clashes of a day, and runs of three', () => {
  const fixtures = [
    ['a1', 'a3', START],
    ['a1', 'a4', '2026-09-08'],
    ['a1', 'a2', '2026-09-15'],
  ];
  const season = addFixtures(
    leagueAt(['aabc']),
    fixtures.map(([home, away, date]) => ({ home, away, date })),
    context,
  );
  const on = (home, away, within = season, day = START) => clashesOn(within, { home, away }, day);
  assert.deepEqual(on('a2', 'a4'), [{ kind: 'board', name: 'Pub a', with: ['A1 v A3'] }]);
  assert.deepEqual(on('a4', 'a3'), [{ kind: 'team', name: 'A3', with: ['A1 v A3'] }]);
  assert.deepEqual(on('a4', 'a2'), []);
  assert.deepEqual(clashesOn(season, liveFixtures(season)[0], START), []);
  const cup = { name: 'Cup', of: 'teams', entrants: [['a1'], ['a2']], seeded: true, dates: ['2026-10-01'] };
  assert.deepEqual(on('a2', 'a4', drawCup(season, cup, context), '2026-10-01')[0].with, ['A1 v A2']);
  assert.deepEqual(
    teamsWithRuns(season).map(({ name }) => name),
    ['A1'],
  );
});

test('a calendar keeps a postponed night’s UID, and keeps names as text', () => {
  const before = drawn(changeTeam(leagueAt(['ab']), 'a2', { name: 'Rose, Crown; B' }, context));
  const [{ id }] = liveFixtures(before);
  const postponed = (to) =>
    addRuling(before, { kind: 'postponement', fixture: id, to, reason: 'Snow' }, context);
  const [was, moved, open] = [before, postponed('2026-09-03'), postponed(null)].map((season) =>
    teamCalendar(season, 'a1', new Date(0)).replaceAll('\r\n ', ''),
  );
  assert.equal(was.match(/^UID:.*/gm).length, 2);
  assert.deepEqual(moved.match(/^UID:.*/gm), was.match(/^UID:.*/gm));
  assert.match(was, /SEQUENCE:0\r\n.*\r\nDTSTART;VALUE=DATE:20260901\r\nDTEND;VALUE=DATE:20260902/);
  assert.match(moved, /SEQUENCE:[1-9]\r\n.*\r\nDTSTART;VALUE=DATE:20260903/);
  assert.ok(was.includes('SUMMARY:A1 v Rose\\, Crown\\; B'));
  assert.match(open, /STATUS:CANCELLED/);
});
