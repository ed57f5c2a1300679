import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addRuling } from '../../../core/league/edits/rulings.ts';
import { changeDivision, changeTeam } from '../../../core/league/edits/teams.ts';
import { movesOf, nextSeason } from '../../../core/league/next-season.ts';
import { rulesOfLeague } from '../../../core/league/rules.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { findPerson } from '../../../core/season/people.ts';
import { context } from '../season/league.js';
import { standing, teamLeague, withLines, withScores } from './small-league.js';

const under = (rules, ...results) => standing(withScores(teamLeague(rules), ...results));

test('points follow the rules', () => {
  const results = ['ab 5-4', 'cd 4-4', 'ac 7-2'];
  assert.deepEqual(under({}, ...results), ['1 A 4', '2 D 1', '3 C 1', '4 B 0']);
  assert.deepEqual(under({ win: 0, draw: 0, each: 1 }, ...results), ['1 A 12', '2 C 6', '3 D 4', '4 B 4']);
  assert.deepEqual(under({ closeLoss: { margin: 1, points: 1 } }, ...results), [
    '1 A 4',
    '2 D 1',
    '3 B 1',
    '4 C 1',
  ]);
});

test('tie-breaks go in the league’s order, and those still level share the place', () => {
  const results = ['ba 5-4', 'ac 9-0', 'db 5-4', 'dc 5-4'];
  const top = (tieBreaks) => under({ tieBreaks }, ...results).slice(1);
  assert.deepEqual(top(['difference', 'headToHead']), ['2 A 2', '3 B 2', '4 C 0']);
  assert.deepEqual(top(['headToHead', 'difference']), ['2 B 2', '3 A 2', '4 C 0']);
  assert.deepEqual(top(['wins']), ['2 A 2', '2 B 2', '4 C 0']);
  assert.deepEqual(under({}, 'ab 5-4', 'bc 5-4', 'ca 5-4'), ['1 A 2', '1 B 2', '1 C 2', '4 D 0']);
  const legs = withLines(withLines(teamLeague({ tieBreaks: ['legDifference'] }), 'ab', '2-1'), 'cd', '2-0');
  assert.deepEqual(standing(legs), ['1 C 2', '2 A 2', '3 B 0', '4 D 0']);
});

test('a withdrawal voids all of a team’s fixtures, or lets the played ones stand', () => {
  const season = withScores(teamLeague(), 'ad 9-0', 'bc 5-4');
  const without = (playedStand) =>
    standing(addRuling(season, { kind: 'withdrawal', team: 'd', playedStand }, context));
  assert.deepEqual(without(false), ['1 B 2', '2 A 0', '3 C 0']);
  assert.deepEqual(without(true), ['1 A 2', '2 B 2', '3 C 0']);
});

test('deductions add up, have footnotes, and count from their day', () => {
  const dock = (season) =>
    addRuling(season, { kind: 'deduction', team: 'a', points: 1.5, reason: 'Late' }, context);
  const season = dock(dock(withScores(teamLeague(), 'ab 5-4')));
  assert.equal(standing(season).at(-1), '4 A -1');
  assert.equal(leagueTables(season)[0].rows.at(-1).rulings.length, 2);
  assert.equal(standing(season, { asOf: '2025-09-30' })[0], '1 A 2');
  assert.equal(standing(season, { asOf: '2025-09-01' })[0], '1 A 0');
});

test('the next season moves the promoted and the relegated, but none who share a place across the line', () => {
  let season = teamLeague({ win: 3 });
  for (const [id, division] of Object.entries({ a: 'Top', b: 'Top', c: 'Low', d: 'Low' }))
    season = changeTeam(season, id, { division }, context);
  season = changeDivision(
    changeDivision(season, 'top', { relegated: 1 }, context),
    'low',
    { promoted: 1 },
    context,
  );
  season = withScores(season, 'cd 5-4');
  assert.deepEqual(movesOf(season).undecided, ['A', 'B']);
  const next = parseSeason(serialiseSeason(nextSeason(withScores(season, 'ab 5-4'), 'Next', context)));
  assert.deepEqual(
    teamsOf(next).map(({ division }) => division),
    ['top', 'low', 'top', 'low'],
  );
  assert.deepEqual(
    [findPerson(next, 'Cy').division, rulesOfLeague(next).win, next.fixtures],
    ['Top', 3, undefined],
  );
});
