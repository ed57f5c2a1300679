import assert from 'node:assert/strict';
import { test } from 'node:test';
import { columnOf } from '../../../core/import/results/headers.ts';
import { emptySeason, faultsOf, importLines, legsOf } from './importing.js';

test('knows headers whatever their case, spacing and wording', () => {
  const meanings = {
    winner_high: [' WINNER HIGH ', 'winnerHigh', "Winner's best visit", 'High (winner)', 'Winners hi-score'],
    winner: ['Won by', 'Winner name', 'Sieger'],
    date: ['Date (d/m/y)', 'Played on'],
    loser_darts: ['Darts (loser)'],
    player_1: ['Player1', 'Home'],
  };
  for (const [column, headers] of Object.entries(meanings))
    for (const header of headers) assert.equal(columnOf(header), column, header);
});

test('passes over titles, headings and totals, and names what it did not read', () => {
  const lines = [
    'Autumn',
    '',
    'winner,loser,chekout',
    'Week 1',
    'Ann,Bob,40',
    ',,',
    'loser,winner',
    'Ann,Cat',
    'Total,',
  ];
  const imported = importLines(lines);
  assert.deepEqual(legsOf(imported, 'winner', 'loser'), ['Ann,Bob', 'Cat,Ann']);
  assert.match(imported.notes.join('\n'), /"chekout".*checkout.*\nLine 4 .*\nLine 9 /);
});

test('reads the two-player form', () => {
  const lines = ['player 1,player 2,winner,first', 'Ann,Bob,bob,1', 'Ann,Bob,1,Player 2', 'Ann,Bob,away,w'];
  assert.deepEqual(legsOf(importLines(lines), 'winner', 'loser', 'first'), [
    'Bob,Ann,Ann',
    'Ann,Bob,Bob',
    'Bob,Ann,Bob',
  ]);
});

test('reads numbers as spreadsheets write them, and a time in its own column', () => {
  const imported = importLines([
    'date,time,winner,loser,darts,checkout,start,dud',
    ['2026-01-06', '8:15 pm', 'Ann', 'Bob', '54.0', '4.0E+01', '1,001', 'FALSE'],
    ['2026-01-07', '', 'Ann', 'Bob', 'n/a', '0', '-', 'Yes'],
  ]);
  assert.deepEqual(legsOf(imported, 'date', 'darts', 'checkout', 'start', 'dud'), [
    '2026-01-06 20:15,54,40,1001,no',
    '2026-01-07,,,501,yes',
  ]);
});

test('lists every bad row with its line, its cause and the likely fix', () => {
  const lines = [
    'date,winner,loser,darts,checkout,first',
    ',Ann,Bob,24,40,',
    ',Ann,Bob,24,171,',
    ',Anne,Bob,,,',
    ',Ann,,24,,',
    ',Ann,ann,,,',
    ',Ann,Bob,24.5,,',
    '2026-02-30,Ann,Bob,,,',
    ',Ann,Bob,,,Cat',
    ',Ann,Bob,22,99,',
    ',Hill, Ann,Bob,,,x',
    '7/9/2025,Ann,Bob,,,',
    '8/9/2025,Ann,Bob,,,',
  ];
  const outcome = importLines(lines, emptySeason('Ann', 'Bob'), { addPlayers: false });
  const expected = [
    /^3: .*171/,
    /^4: .*"Anne".*Did you mean "Ann"/,
    /^5: There is no loser/,
    /^6: .*twice/,
    /^7: darts is "24.5"/,
    /^8: .*not a date/,
    /^9: .*"Ann" or "Bob"/,
    /^10: .*too few/,
    /^11: .*more cells/,
    /^12: .*--date-order/,
  ];
  assert.equal(outcome.season, undefined);
  assert.equal(faultsOf(outcome).length, expected.length);
  faultsOf(outcome).forEach((fault, index) => assert.match(fault, expected[index]));
});

test('refuses two columns of one meaning, and one id on two rows', () => {
  assert.match(faultsOf(importLines(['winner,loser,won by', 'Ann,Bob,Cat']))[0], /both mean winner/);
  assert.match(
    faultsOf(importLines(['id,winner,loser', '1,Ann,Bob', '1,Bob,Ann']))[0],
    /^3: Line 2 has the id 1/,
  );
});

test('"match 1" of one night is not "match 1" of the next', () => {
  const lines = [
    'date,winner,loser,match',
    '2026-01-06,Ann,Bob,1',
    '2026-01-06,Bob,Ann,1',
    '2026-01-13,Ann,Bob,1',
  ];
  const [first, second, third] = legsOf(importLines(lines), 'match');
  assert.equal(first, second);
  assert.notEqual(first, third);
});

test('a formula’s error never becomes a player, a team or a remark', () => {
  const header = 'winner,loser,date,winner team';
  const lines = ['#REF!,,,', 'Ann,#NV,,', 'Ann,Bob,#N/A,', 'Ann,Bob,,#¡VALOR!', 'Err:502,Bob,,', '#1,Bob,,'];
  assert.deepEqual(
    faultsOf(importLines([header, ...lines])).map((fault) => fault.split(',')[0]),
    [
      '2: winner is #REF!',
      '3: loser is #NV',
      '4: date is #N/A',
      '5: winner_team is #¡VALOR!',
      '6: winner is Err:502',
    ],
  );
  assert.deepEqual(legsOf(importLines([header, 'Ann,Bob,,#N/A', ',,,#N/A']), 'winner', 'winner_team'), [
    'Ann,',
  ]);
});
