import assert from 'node:assert/strict';
import { test } from 'node:test';
import { READY_CARDS, wholeCard } from '../../../core/league/cards.ts';
import { enterCard } from '../../../core/league/edits/results.ts';
import { changeRules, putCard } from '../../../core/league/edits/rules.ts';
import { addRuling, removeRuling } from '../../../core/league/edits/rulings.ts';
import { leagueFindings } from '../../../core/league/findings.ts';
import { outstanding } from '../../../core/league/results.ts';
import { readLineRules } from '../../../core/league/typed-rules.ts';
import { addLegs } from '../../../core/season/edits/games.ts';
import { explain } from '../../../core/season/explain.ts';
import { findingsOf } from '../../../core/season/findings.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { assertHas, context, idOf, league, play } from '../season/league.js';
import { night, resultOf, teamLeague, withLines, withScores } from './small-league.js';

const british = teamLeague({ card: 'british' });
const FIVE_FOUR = '2-1 2-0 2-1 2-0 2-1 0-2 1-2 0-2 1-2';
const LEVEL = '2-0 2-0 2-0 2-0 0-2 0-2 0-2 0-2 2-0 2-0 0-2 0-2';
const rule = (season, ruling) => addRuling(season, { fixture: night('ab'), ...ruling }, context);
const refuses = (edit, message) => assert.throws(edit, (error) => message.test(explain(error)));

test('the ready cards are worth 9, 10 and 16', () =>
  assert.deepEqual(READY_CARDS.map(wholeCard), [9, 10, 16]));

test('a result is as much as is known, and detail can follow', () => {
  const total = withScores(british, 'ab 5-4');
  assertHas(resultOf(total, 'ab'), { status: 'played', score: [5, 4], lines: [] });
  assertHas(resultOf(withLines(total, 'ab', '2-1 0-2'), 'ab'), { score: [5, 4], disagreement: undefined });
  assertHas(resultOf(withLines(british, 'ab', '2-1 0-2'), 'ab'), { status: 'started', score: null });
  assertHas(resultOf(withLines(british, 'ab', FIVE_FOUR), 'ab'), { status: 'played', score: [5, 4] });
  assert.deepEqual(resultOf(withScores(teamLeague(), 'ab 17.5-0'), 'ab').score, [17.5, 0]);
});

test('a total that disagrees with its lines stands, and is reported', () => {
  const season = withLines(withScores(british, 'ab 6-3'), 'ab', FIVE_FOUR);
  assertHas(resultOf(season, 'ab'), { score: [6, 3], disagreement: { written: [6, 3], lines: [5, 4] } });
  assert.deepEqual(
    leagueFindings(season).map(({ kind }) => kind),
    ['total'],
  );
});

test('a corrected line moves the total that the lines made, and keeps its names', () => {
  const sides = [[idOf(british, 'Ann')], [idOf(british, 'Bob')]];
  const named = enterCard(
    withLines(british, 'ab', FIVE_FOUR),
    night('ab'),
    { lines: [{ line: 1, sides, legs: [2, 1] }] },
    context,
  );
  const result = resultOf(withLines(named, 'ab', '1-2'), 'ab');
  assertHas(result, { score: [4, 5], disagreement: undefined });
  assert.deepEqual(result.lines[0].sides, sides);
});

test('a new card changes no past result', () => {
  const season = changeRules(withLines(british, 'ab', FIVE_FOUR), { card: 'american' }, context);
  assertHas(resultOf(season, 'ab'), { score: [5, 4], disagreement: undefined });
});

test('the decider is played only when the score is level', () => {
  const american = teamLeague({ card: 'american' });
  assert.deepEqual(resultOf(withLines(american, 'ab', LEVEL), 'ab').score, [8, 8]);
  assert.deepEqual(resultOf(withLines(american, 'ab', `${LEVEL} 0-1`), 'ab').score, [8, 9]);
  refuses(
    () => withLines(american, 'ab', `0-2${LEVEL.slice(3)} 0-1`),
    /only when the score is level, and it is 7-9/,
  );
});

test('a match of all its legs can be drawn, and legs can count each', () => {
  const lines = readLineRules('singles, all 2; pairs 301, double in, all 3, worth 2 a leg');
  const season = changeRules(putCard(british, 'Ours', lines, context), { card: 'ours' }, context);
  assert.deepEqual(resultOf(withLines(season, 'ab', '1-1 1-2'), 'ab').score, [2.5, 4.5]);
});

test('what cannot be on the card is refused with its cause', () => {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => idOf(british, name));
  const enter = (entry) => () => enterCard(british, night('ab'), entry, context);
  refuses(() => withScores(british, 'ab 6-4'), /makes 10, but the card is worth 9/);
  refuses(() => withLines(british, 'ab', '3-0'), /best of 3, so it cannot end 3-0/);
  refuses(() => withLines(british, 'ab', '1-1'), /cannot end 1-1/);
  refuses(() => withLines(british, 'ab', `${FIVE_FOUR} 2-0`), /no line 10/);
  refuses(enter({ lines: [{ line: 1, sides: [[ann], [ann]] }] }), /Ann is named twice/);
  refuses(enter({ lines: [{ line: 1, sides: [[ann, bob], []] }] }), /1 a side, not 2/);
  refuses(enter({ feats: [{ player: ann, kind: 'checkout', value: 169 }] }), /not 169/);
});

test('legs from the scorer decide a line once their match is over', () => {
  const sides = ['Bob', 'Ann'].map((name) => ({ players: [idOf(british, name)] }));
  const leg = { sides, winner: 1, match: { id: 'm', legs: 2, fixture: night('ab'), line: 1, home: 1 } };
  const lineAfter = (...legs) => resultOf(addLegs(british, legs, context), 'ab').lines[0];
  assertHas(lineAfter(leg), { legs: [1, 0], score: null });
  assertHas(lineAfter(leg, leg), {
    legs: [2, 0],
    score: [1, 0],
    sides: [sides[1].players, sides[0].players],
  });
});

test('feats add up on one card, and are not doubled by entering it again', () => {
  const maximum = { player: idOf(british, 'Ann'), kind: 'maximum', value: 180 };
  const enter = (season) => enterCard(season, night('ab'), { feats: [maximum, maximum] }, context);
  assert.deepEqual(
    resultOf(enter(enter(british)), 'ab').feats.map(({ count }) => count),
    [2],
  );
});

test('each ruling on a fixture has its effect, and none once it is taken back', () => {
  const played = withLines(british, 'ab', FIVE_FOUR);
  for (const [ruling, effect] of [
    [
      { kind: 'walkover', team: 'b' },
      { status: 'walkover', score: [0, 9], lines: [] },
    ],
    [{ kind: 'walkover', team: 'a', score: [5, 0] }, { score: [5, 0] }],
    [
      { kind: 'forfeit', team: 'a', line: 1 },
      { score: [4, 5], disagreement: undefined },
    ],
    [{ kind: 'forfeit', team: 'b', line: 1 }, { score: [5, 4] }],
    [{ kind: 'void' }, { status: 'void', score: null }],
  ]) {
    const ruled = rule(played, ruling);
    assertHas(resultOf(ruled, 'ab'), effect);
    assert.deepEqual(
      resultOf(removeRuling(ruled, ruled.rulings[0].id, context), 'ab'),
      resultOf(played, 'ab'),
    );
  }
  refuses(() => rule(played, { kind: 'walkover', team: 'b', score: [9, 0] }), /not a win for B/);
  refuses(() => rule(played, { kind: 'walkover', team: 'c' }), /C is not in that fixture/);
});

test('outstanding are the fixtures past their day, the postponed and the half entered', () => {
  const season = withLines(
    rule(withScores(british, 'ac 5-4'), { kind: 'postponement', to: null }),
    'ba',
    '2-0',
  );
  assert.deepEqual(
    outstanding(season, '2025-09-02').map(({ status }) => status),
    ['started', 'postponed'],
  );
  assert.equal(outstanding(season, '2025-09-03').length, 11);
});

test('two captains who agree give one result, and otherwise a conflict', () => {
  const conflicts = (a, b) =>
    Object.entries(mergeSeasons(a, b).report.otherLists ?? {}).flatMap(([name, list]) =>
      list.conflicts.map(() => name),
    );
  const home = withLines(british, 'ab', FIVE_FOUR);
  const away = withLines(withScores(british, 'cd 9-0'), 'ab', FIVE_FOUR);
  assert.deepEqual(conflicts(home, away), []);
  assert.equal(mergeSeasons(home, away).season.cardLines.length, 9);
  assert.deepEqual(conflicts(home, withScores(british, 'ab 5-4')), []);
  assert.deepEqual(conflicts(home, withScores(british, 'ab 4-5')), ['scores']);
  assert.deepEqual(
    conflicts(home, withScores(british, 'ab 4-5', 'ab 3-6')),
    ['scores'],
    'a corrected one too',
  );
  assert.deepEqual(conflicts(home, withLines(british, 'ab', `2-0${FIVE_FOUR.slice(3)}`)), ['cardLines']);
  assert.deepEqual(
    conflicts(home, withScores(home, 'ab 4-5')),
    [],
    'a correction of a shared result is none',
  );
});

test('the third leg of a match is no duplicate of the first', () => {
  const legs = ['Ann>Bob', 'Bob>Ann', 'Ann>Bob'].map((leg) => [leg, { match: { id: 'm' } }]);
  assert.deepEqual(findingsOf(play(league(), ...legs), context), []);
});
