import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDARD_CRICKET } from '../../../core/darts/game-format.ts';
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { addFeats, setLines } from '../../../core/league/edits/results.ts';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { addRuling } from '../../../core/league/edits/rulings.ts';
import { addTeams } from '../../../core/league/edits/teams.ts';
import { featsOf, playerFigures } from '../../../core/league/players/figures.ts';
import { leaders } from '../../../core/league/players/leaders.ts';
import { COMMON_AWARDS } from '../../../core/league/rules.ts';
import { sampleLeague } from '../../../core/league/sample.ts';
import { rosterOf, teamsOf } from '../../../core/league/teams.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { markPlayer } from '../../../core/season/edits/players.ts';
import { correctResult } from '../../../core/season/edits/result.ts';
import { assertHas, context, idOf, league, play } from '../season/league.js';

const four = league('Ann', 'Bob', 'Cy', 'Di');
const [ann, bob, cy, di] = four.players.map(({ id }) => id);
const figuresOf = (season, name, options) => playerFigures(season, options).find((row) => row.name === name);
const listed = ({ rows }) => rows.map(({ rank, name }) => `${rank} ${name}`);

function matchNight(rules = {}) {
  const withTeams = addTeams(changeRules(four, rules, context), [{ name: 'Oak' }, { name: 'Elm' }], context);
  const [home, away] = teamsOf(withTeams).map(({ id }) => id);
  const season = addFixtures(withTeams, [{ date: '2025-10-01', home, away }], context);
  return { season, fixture: season.fixtures[0].id, home };
}

test('partners share the match, and each has the visits that they threw', () => {
  const visits = {
    winnerVisits: [180, 57, 100, 164],
    loserVisits: [60, 180, 45],
    match: { id: 'm', legs: 1 },
  };
  const season = play(four, ['Ann+Cy>Bob+Di', visits]);
  assertHas(figuresOf(season, 'Ann'), {
    matchesWon: 1,
    average: 140,
    maximums: 1,
    highCheckout: null,
    bestLeg: null,
  });
  assertHas(figuresOf(season, 'Cy'), { average: 110.5, maximums: 0, highCheckout: 164, highFinishes: 1 });
  assertHas(figuresOf(season, 'Di'), {
    maximums: 1,
    byKind: [{ game: 'x01', players: 2, won: 0, drawn: 0, lost: 1 }],
  });
});

test('each player’s written figures count only while they add up to the side’s', () => {
  const byPlayer = [
    { player: ann, points: 301, darts: 15, high: 180 },
    { player: cy, points: 200, darts: 15, high: 120, checkout: 120 },
  ];
  const sides = [
    { players: [ann, cy], darts: 30, high: 180, checkout: 120, byPlayer },
    { players: [bob, di] },
  ];
  const season = addLegs(four, [{ id: 'leg', sides, winner: 0 }], context);
  const atLeast = { maximums: true, highFinishes: false, awardPoints: false };
  assertHas(figuresOf(season, 'Ann'), { average: 60.2, maximums: 1, atLeast });
  assertHas(figuresOf(season, 'Cy'), { highCheckout: 120, atLeast: { ...atLeast, maximums: false } });
  for (const change of [{ darts: 33 }, { checkout: 40 }, { winner: [ann, bob], loser: [cy, di] }])
    assertHas(figuresOf(correctResult(season, 'leg', change, context), 'Ann'), { average: null, legsWon: 1 });
});

test('marks a round are summed over legs, whether stored as darts or as totals', () => {
  const darts = [
    ['T20', 'T19', 'T18'],
    ['T17', 'T16', 'T15'],
    ['DB', 'SB'],
  ];
  const legs = [
    [
      { players: [ann], visits: darts, darts: 9 },
      { players: [bob], visits: [['T20', 'T20'], []] },
    ],
    [{ players: [ann], marks: 24, darts: 36, high: 5 }, { players: [bob] }],
  ].map((sides) => ({ format: STANDARD_CRICKET, sides, winner: 0, first: 0 }));
  const season = addLegs(four, legs, context);
  assertHas(figuresOf(season, 'Ann'), { mpr: 3, mprLegs: 2, bestMarks: 9, average: null });
  assertHas(figuresOf(season, 'Bob'), { mpr: 1.5, mprLegs: 1, legsLost: 2 });
});

test('a feat that the visits also show counts once, in the counts and in the award points', () => {
  const { season: empty, fixture } = matchNight({ awards: COMMON_AWARDS });
  const written = addFeats(
    empty,
    [
      { fixture, player: ann, kind: 'maximum', value: 180, count: 3 },
      { fixture, player: ann, kind: 'checkout', value: 141 },
    ],
    context,
  );
  const match = { id: `${fixture}/1`, fixture, line: 1 };
  const both = play(written, ['Ann>Bob', { winnerVisits: [180, 180, 141], loserVisits: [95, 94], match }]);
  // Three 180s at 5, and 141 as a visit (3) and as a checkout (4).
  for (const season of [written, both])
    assertHas(figuresOf(season, 'Ann'), { maximums: 3, highFinishes: 1, awardPoints: 22 });
  assert.equal(figuresOf(both, 'Bob').awardPoints, 1);
  assert.deepEqual(
    featsOf(both).map(({ kind, value, count }) => [kind, value, count]),
    [
      ['maximum', 180, 3],
      ['checkout', 141, 1],
      ['shortLeg', 9, 1],
    ],
  );
  assert.deepEqual(featsOf(both, { since: '2025-10-01' }), []);
});

test('a card’s lines are matches; a walkover or a forfeit gives none, and a void fixture keeps them', () => {
  const { season: empty, fixture, home } = matchNight();
  const lines = [
    { fixture, line: 1, sides: [[ann], [bob]], legs: [2, 1] },
    {
      fixture,
      line: 2,
      sides: [
        [ann, cy],
        [bob, di],
      ],
      legs: [1, 1],
      game: STANDARD_CRICKET,
    },
  ];
  const season = setLines(empty, lines, context);
  const ruled = (ruling) => addRuling(season, { fixture, reason: 'Why', ...ruling }, context);
  const whole = { matchesWon: 1, matchesDrawn: 1, legsWon: 3, legsLost: 2 };
  assertHas(figuresOf(season, 'Ann'), whole);
  assertHas(figuresOf(ruled({ kind: 'void' }), 'Ann'), whole);
  assertHas(figuresOf(ruled({ kind: 'forfeit', team: home, line: 1 }), 'Ann'), {
    matchesWon: 0,
    matchesLost: 0,
  });
  assert.deepEqual(playerFigures(ruled({ kind: 'walkover', team: home, score: [9, 0] })), []);
  assert.deepEqual(playerFigures(season, { asOf: '2025-09-30' }), []);
});

test('1–0 does not top 14–1; a label narrows a list, and a stand-in is on none', () => {
  const pairings = [...Array(14).fill('Ann>Bob'), 'Bob>Ann', 'Cy>Di'];
  const season = play(four, ...pairings.map((pairing, id) => [pairing, { match: { id: `m${id}` } }]));
  assert.deepEqual(
    [leaders(season).matches.minimum, listed(leaders(season).matches)],
    [5, ['1 Ann', '2 Bob']],
  );
  assert.deepEqual(listed(leaders(season, { minimum: 1 }).matches), ['1 Cy', '2 Ann', '3 Bob', '4 Di']);
  assert.equal(playerFigures(season)[0].name, 'Cy');
  const marked = (name, marks) => markPlayer(season, idOf(season, name), marks, context);
  assert.deepEqual(listed(leaders(marked('Cy', { labels: ['Rookies'] }), { label: 'rookies' }).matches), [
    '1 Cy',
  ]);
  const withStandIn = marked('Bob', { nobody: true });
  assert.deepEqual(
    [figuresOf(withStandIn, 'Bob'), figuresOf(withStandIn, 'Ann').matchesWon],
    [undefined, 14],
  );
});

test("a few players' figures are what they are among everyone's", () => {
  const season = sampleLeague('2026-10-20');
  const among = rosterOf(season, teamsOf(season)[0].id);
  const theirs = playerFigures(season).filter(({ id }) => among.some((person) => person.id === id));
  assert.ok(theirs.length > 3);
  assert.deepEqual(playerFigures(season, { among }), theirs);
});
