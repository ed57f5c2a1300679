import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultsOf, importLines, legsOf } from './importing.js';

// Made-up rows in DartConnect's layout.
const HEADER =
  'Team|Division|Email|Last Name, FI|First Name|PF|Game Name|Win|Start|Pts/Marks|Darts|Hi Turn|DO|Set #|Game #|Date|Report Link';
const ANN = 'Oak|North|ann@example.org|Hill, A|Ann';
const AMY = 'Elm|South|amy@example.org|Hill, A|Amy';
const leg = (number, game = 'S|501 SIDO') => [
  `${AMY}|${game}|L|0|397.0|21|85||1|${number}|9/7/2025 19:3|match/1`,
  `${ANN}|${game}|W|1.0|501|24|100|40|1|${number}|9/7/2025 19:3|match/1`,
];
const read = (rows, season) =>
  importLines(
    [HEADER, ...rows].map((row) => row.split('|')),
    season,
  );

test('takes the singles of 501, with teams, and says what it left out', () => {
  const imported = read([
    ...leg(1),
    ...leg(2, 'S|Cricket'),
    ...leg(3, 'D|501 SIDO'),
    ...leg(4, 'S|1001 SIDO'),
    leg(5)[0],
  ]);
  const columns = [
    'date',
    'winner',
    'loser',
    'darts',
    'checkout',
    'loser_left',
    'first',
    'winner_team',
    'loser_division',
  ];
  assert.deepEqual(legsOf(imported, ...columns), [
    '2025-09-07 19:03,Ann Hill,Amy Hill,24,40,104,Ann Hill,Oak,South',
  ]);
  assert.match(
    imported.notes[0],
    /4 of 5 .* 1 Cricket, 1 doubles or teams, 1 1001 SIDO, 1 without both players/,
  );
  assert.doesNotMatch(JSON.stringify(imported.season), /example\.org|match\/1/);
});

test("next week's export adds only the new legs, even one just like an old one", () => {
  const { season } = read(leg(1));
  const { added, skipped } = read([...leg(1), ...leg(1), ...leg(2)], season);
  assert.deepEqual([added, skipped], [1, 1]);
  assert.equal(read(leg(3), season).added, 1);
});

test('refuses points that are no number, and a row cut short', () => {
  assert.match(faultsOf(read(leg(1).map((row) => row.replace('397.0', 'lots'))))[0], /^2: .*lots/);
  assert.match(faultsOf(read([leg(1)[0], leg(1)[1].slice(0, -25)]))[0], /^3: .*cut short/);
});
