import assert from 'node:assert/strict';
import { test } from 'node:test';
import { READY_CARDS } from '../../../core/league/cards.ts';
import { playerMeant, readFeats, readLine, readScore } from '../../../core/league/typed-card.ts';
import { readLineRules } from '../../../core/league/typed-rules.ts';
import { describeLine } from '../../../core/league/wording.ts';
import { resultOf, teamLeague } from './small-league.js';

test('a score is read as people write it', () => {
  assert.deepEqual(['5-4', ' 5 – 4', '5:4', '4½-4,5'].map(readScore), [
    [5, 4],
    [5, 4],
    [5, 4],
    [4.5, 4.5],
  ]);
  for (const text of ['54', '5-', '-1-4', '5-4-3'])
    assert.throws(() => readScore(text), { code: 'badScore' });
});

test('a line is read in any of its layouts', () => {
  for (const [text, size, sides] of [
    ['1 7 2-1', 1, [['1'], ['7']]],
    ['Big Len v Mary-Jo 2-1', 1, [['Big Len'], ['Mary-Jo']]],
    ['Big Len 2 - 1 bo', 1, [['Big Len'], ['bo']]],
    [
      '1 2 7 8 2-1',
      2,
      [
        ['1', '2'],
        ['7', '8'],
      ],
    ],
    [
      'an cy bo de 2-1',
      2,
      [
        ['an', 'cy'],
        ['bo', 'de'],
      ],
    ],
    [
      'an + cy bo&de 2-1',
      undefined,
      [
        ['an', 'cy'],
        ['bo', 'de'],
      ],
    ],
    ['ann v ? 2-1', 1, [['ann'], []]],
    ['2-1', 1, [[], []]],
  ])
    assert.deepEqual(readLine(text, size), { line: undefined, sides, legs: [2, 1] }, text);
  assert.equal(readLine('12: a v b 0-2').line, 12);
  for (const text of ['ann 2-1', 'a b c 2-1', ''])
    assert.throws(() => readLine(text, 1), { code: 'unreadableLine' });
});

test('feats are read with their kinds', () =>
  assert.deepEqual(readFeats('Big Len 180 x2, 7 121, bo 15 darts; cy 7m').map(Object.values), [
    ['Big Len', 'maximum', 180, 2],
    ['7', 'checkout', 121, 1],
    ['bo', 'shortLeg', 15, 1],
    ['cy', 'marks', 7, 1],
  ]));

test('a player is a number or a few letters, in their own team first', () => {
  const season = teamLeague();
  const meant = (typed, end) => playerMeant(season, resultOf(season, 'ab').fixture, typed, end)?.name;
  assert.deepEqual(
    [meant('2', 0), meant('3', 1), meant('hi', 0), meant('ah', 0), meant('c', 1), meant('zed', 0)],
    ['Andy Hill', 'Bob', 'Andy Hill', 'Andy Hill', 'Cy', undefined],
  );
  assert.throws(() => meant('an', 0), { code: 'severalPlayers' });
  assert.throws(() => meant('3', 0), { code: 'noSuchNumber' });
});

test('a card’s lines are read back from their own description, and nonsense is refused', () => {
  const own = readLineRules(
    '2 x 5 a side 701, double in, master out, all 4, worth 0.5 a leg; cut-throat cricket',
  );
  assert.deepEqual(own.map(describeLine).slice(1), [
    '5 a side 701 DI/MO, all 4 legs, worth 0.5 a leg',
    'singles cut-throat cricket, one leg, worth 1',
  ]);
  for (const lines of [own, ...READY_CARDS.map((card) => card.lines)])
    assert.deepEqual(readLineRules(lines.map(describeLine).join(';')), lines);
  for (const text of ['6 singels', 'best of 3, all 2', '0 pairs', 'cricket 501'])
    assert.throws(() => readLineRules(text), { code: 'badLineRule' });
});
