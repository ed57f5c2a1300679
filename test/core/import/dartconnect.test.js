import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addFixtures } from '../../../core/league/edits/fixtures.ts';
import { changeRules } from '../../../core/league/edits/rules.ts';
import { addTeams } from '../../../core/league/edits/teams.ts';
import { fixtureResults } from '../../../core/league/results.ts';
import { differenceOf } from '../../../core/season/difference.ts';
import { renamePlayer } from '../../../core/season/edits/players.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { findingsOf } from '../../../core/season/findings.ts';
import { allLegs } from '../../../core/season/live-games.ts';
import { findPerson } from '../../../core/season/people.ts';
import { takeBack } from '../../../core/season/undo.ts';
import { context, emptySeason, faultsOf, fixturesOf, importLines, legsOf } from './importing.js';

// Made-up rows in DartConnect's layout.
const HEADER =
  'Team|Division|Email|M/F|Last Name, FI|First Name|PF|Game Name|Win|Start|Pts/Marks|Darts|Hi Turn|DO|Set #|Game #|Date|Report Link';
const ANN = 'Oak|North|ann@example.org|F|Hill, A|Ann';
const AMY = 'Elm|South|amy@example.org|F|Hill, A|Amy';
const BOB = 'Oak|North|||Dale, B|Bob';
const CY = 'Elm|South|||Fell, C|Cy';
const leg = (number, game = 'S|501 SIDO') => [
  `${AMY}|${game}|L|0|397.0|21|85||1|${number}|9/7/2025 19:3|match/1`,
  `${ANN}|${game}|W|1.0|501|24|100|40|1|${number}|9/7/2025 19:3|match/1`,
];
const read = (rows, season, options, header = HEADER) =>
  importLines(
    [header, ...rows].map((row) => row.split('|')),
    season,
    options,
  );

const CRICKET = [
  `${AMY}|S|Cricket|W|0|21|30|5||2|1|9/7/2025 19:20|match/1`,
  `${ANN}|S|Cricket|L|1|25|30|7||2|1|9/7/2025 19:20|match/1`,
];
const PAIRS = [
  `${ANN}|D|501 SIDO|W|1|337|12|140||1|1|9/9/2025 20:0|match/2`,
  `${AMY}|D|501 SIDO|L|0|200|12|60||1|1|9/9/2025 20:0|match/2`,
  `${BOB}|D|501 SIDO|W|1|164|12|164|164|1|1|9/9/2025 20:0|match/2`,
  `${CY}|D|501 SIDO|L|0|150|9|85||1|1|9/9/2025 20:0|match/2`,
];
const NIGHT = [...leg(1), ...leg(2), ...CRICKET, ...PAIRS];
const readNight = (rows, season, options) =>
  read(
    rows.map((row) => `${row}|Oak @ Elm|event/1`),
    season,
    options,
    `${HEADER}|Away @ Guest|Event Link`,
  );

test('takes the singles of 501, with teams and labels, and says what it left out', () => {
  const imported = read([...leg(1), ...leg(2, 'S|Shanghai'), leg(5)[0]]);
  const columns = 'date winner loser darts checkout loser_left first winner_team loser_division'.split(' ');
  assert.deepEqual(legsOf(imported, ...columns), [
    '2025-09-07 19:03,Ann Hill,Amy Hill,24,40,104,Ann Hill,Oak,South',
  ]);
  assert.deepEqual(findPerson(imported.season, 'Ann Hill').labels, ['F']);
  assert.match(imported.notes.join(' '), /1 of 3 legs: they are of Shanghai.* 1 of 3 legs: they lack one of/);
  assert.doesNotMatch(JSON.stringify(readNight(NIGHT).season), /example\.org|match\/1|event\/1/);
});

test("next week's export adds only the new legs, even one just like an old one", () => {
  const { season } = read(leg(1));
  const { added, skipped } = read([...leg(1), ...leg(1), ...leg(2)], season);
  assert.deepEqual([added, skipped], [1, 1]);
  assert.equal(read(leg(3), season).added, 1);
});

test('refuses points that are no number, a checkout that cannot be, and a row cut short', () => {
  assert.match(faultsOf(read(leg(1).map((row) => row.replace('397.0', 'lots'))))[0], /^2: .*lots/);
  assert.match(faultsOf(read(PAIRS.map((row) => row.replace('164|164', '164|163'))))[0], /checkout.*163/);
  assert.match(faultsOf(read([leg(1)[0], leg(1)[1].slice(0, -25)]))[0], /^3: .*cut short/);
});

test('legs that were scored here too are not doubled by the export', () => {
  const { season } = readNight(NIGHT);
  const asScored = (legs) =>
    legs.map((each) => ({ ...each, played: '2025-09-07T21:00', importKey: `scored/${each.id}` }));
  const scored = { ...season, games: asScored(season.games), legs: asScored(season.legs) };
  const again = readNight(NIGHT, scored);
  assert.deepEqual([again.added, again.skipped, allLegs(again.season).length], [0, 4, 4]);

  const unfinished = { ...scored, games: scored.games.toSpliced(1, 1) };
  assert.equal(readNight(NIGHT, unfinished).added, 1);
});

test('check finds legs scored here after their export came in, and impossible cricket', () => {
  const { season } = readNight([...leg(1), ...CRICKET]);
  const kindsIn = (each) => findingsOf(each, context).map(({ kind }) => kind);
  assert.deepEqual(kindsIn(season), []);
  const copies = allLegs(season).map((each) => ({ ...each, id: undefined, importKey: undefined }));
  assert.deepEqual(kindsIn(addLegs(season, copies, context)), ['duplicate', 'duplicate']);

  const [cricket] = season.legs;
  const sides = cricket.sides.map((side) => ({ ...side, marks: 100 }));
  assert.deepEqual(kindsIn({ ...season, legs: [{ ...cricket, sides }] }), ['impossible']);
});

test('a night is a fixture, whose matches are worth their players a side', () => {
  const { season } = readNight(NIGHT);
  assert.deepEqual(fixturesOf(season), ['2025-09-07 Elm v Oak 1-3']);
  const [cricket, pairs] = allLegs(season).slice(2);
  assert.deepEqual(
    cricket.sides.map(({ marks, darts, high }) => [marks, darts, high]),
    [
      [21, 30, 5],
      [25, 30, 7],
    ],
  );
  assert.deepEqual(pairs.sides[0].byPlayer[1], {
    player: findPerson(season, 'Bob Dale').id,
    points: 164,
    darts: 12,
    high: 164,
    checkout: 164,
  });
  assert.equal(pairs.sides[1].left, 151);
  assert.deepEqual(readNight(NIGHT, season).season, season);
});

test('a match played days later joins its fixture, though a player was renamed meanwhile', () => {
  const early = readNight(NIGHT.slice(0, 6)).season;
  const renamed = renamePlayer(early, findPerson(early, 'Ann Hill').id, 'Ann Lea', context);
  const { season, added, players } = readNight(NIGHT, renamed);
  assert.deepEqual([added, players.toSorted()], [1, ['Bob Dale', 'Cy Fell']]);
  assert.deepEqual(fixturesOf(season), ['2025-09-07 Elm v Oak 1-3']);
});

test('legs imported before there were fixtures are joined to theirs, and undo parts them again', () => {
  const before = read([...leg(1), ...leg(2)]).season;
  const { season, added, joined } = readNight(NIGHT, before);
  assert.deepEqual([added, joined, fixturesOf(season)], [2, 2, ['2025-09-07 Elm v Oak 1-3']]);
  const undone = takeBack(season, differenceOf(before, season), context);
  assert.deepEqual(
    [fixturesOf(undone), allLegs(undone).map(({ match }) => match)],
    [[], [undefined, undefined]],
  );
  assert.deepEqual(fixturesOf(readNight(NIGHT, undone).season), fixturesOf(season));
});

test('a night takes the nearest fixture that was drawn, and the lines of its card', () => {
  let season = addTeams(emptySeason(), [{ name: 'Oak' }, { name: 'Elm' }], context);
  const drawn = ['2025-09-06', '2025-12-06'].map((date) => ({ date, home: 'elm', away: 'oak' }));
  season = changeRules(addFixtures(season, drawn, context), { card: 'american' }, context);
  ({ season } = readNight(NIGHT, season));
  assert.deepEqual(fixturesOf(season), ['2025-09-06 Elm v Oak 1-3', '2025-12-06 Elm v Oak']);
  assert.deepEqual(
    fixtureResults(season)[0].lines.map(({ line }) => line),
    [1, 5, 9],
  );
});

test('a corrected leg of cricket is held back until it is asked for', () => {
  const { season } = readNight(NIGHT);
  const corrected = NIGHT.map((row) =>
    row.replace('Cricket|W', 'Cricket|l').replace('Cricket|L', 'Cricket|W'),
  );
  assert.equal(readNight(corrected, season).corrections.length, 1);
  assert.deepEqual(fixturesOf(readNight(corrected, season, { corrections: 'replace' }).season), [
    '2025-09-07 Elm v Oak 0-4',
  ]);
});

test('one stand-in can fill both places of a pair', () => {
  const ghost = 'Elm|South|||Player, G|Ghost|D|501 SIDO|L|0|0|0|||1|1|9/9/2025 20:0|match/2';
  const { season } = readNight([PAIRS[0], PAIRS[2], ghost, ghost]);
  assert.deepEqual(fixturesOf(season), ['2025-09-09 Elm v Oak 0-2']);
});
