import assert from 'node:assert/strict';
import { test } from 'node:test';
import { removeGames } from '../../../core/season/edits/games.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { adoptOrigin, mergeSeasons } from '../../../core/season/merge/merge.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { addPlayers, renamePlayer, separatePlayers } from '../../../core/season/edits/players.ts';
import { correctResult } from '../../../core/season/edits/result.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { revertTo } from '../../../core/season/edits/revert.ts';
import { assertHas, context, FIXTURE, idOf, league, namesIn, play, rowOf } from './league.js';

const merged = (a, b) => mergeSeasons(a, b).season;
const counts = (a, b) => {
  const { added, corrected, removed, conflicts } = mergeSeasons(a, b).report;
  return [added, corrected, removed, conflicts].map((list) => list.length);
};
const base = play(league(), ['Ann>Bob', { darts: 30 }], 'Bob>Cy');
const [first, second] = base.games.map((game) => game.id);
const withDarts = (season, darts, id = first) => correctResult(season, id, { darts }, context);

test('a correction and a deletion survive an older copy, and are reported to it', () => {
  const away = play(removeGames(withDarts(base, 21), [second], context), 'Cy>Ann');
  assert.deepEqual(merged(away, base), away);
  assert.deepEqual(merged(base, away), away);
  assert.deepEqual(counts(base, away), [1, 1, 1, 0]);
  assert.deepEqual(counts(away, base), [0, 0, 0, 0]);
});

test('rival edits are a conflict, even on one machine in one minute and with more edits on one side', () => {
  const [home, away] = [withDarts(base, 21), withDarts(withDarts(base, 24), 27)];
  for (const { report } of [mergeSeasons(home, away), mergeSeasons(away, home)])
    assert.deepEqual(
      report.conflicts.map(({ kept, lost }) => [kept.sides[0].darts, lost.sides[0].darts]),
      [[27, 21]],
    );
  assert.equal(counts(home, withDarts(base, 24))[3], 1);
  assert.deepEqual(counts(home, withDarts(base, 21)), [0, 0, 0, 0]);
});

test('an undo is not undone by the copy that has the mistake', () => {
  const mistaken = play(changeSettings(withDarts(base, 21), { title: 'Oops' }, context), 'Cy>Ann');
  const season = merged(mistaken, revertTo(mistaken, base, context));
  assert.deepEqual(
    [season.settings.title, liveGames(season).length, rowOf(season, 'Ann').dpgw],
    ['League', 2, 30],
  );
});

test('one name added on two devices is one player, until they are said to differ', () => {
  const [home, away] = ['Zoë', ' ZOE\u0308'].map((name) => play(addPlayers(base, [name], context), 'Zoë>Cy'));
  const both = merged(home, away);
  const [here, there] = [home, away].map((season) => idOf(season, 'Zoë'));
  assert.equal(namesIn(both).length, 4);
  assert.equal(rowOf(merged(renamePlayer(both, there, 'Zed', context), away), 'Zed').wins, 2);
  const parted = merged(separatePlayers(both, here, there, context), both);
  assert.deepEqual(
    namesIn(parted)
      .filter((name) => /^zoë/i.test(name))
      .map((name) => name.toLowerCase()),
    ['zoë', 'zoë (2)'],
  );
});

test('a row imported into both copies is one leg, which either can correct or delete', () => {
  const [home, away] = [0, 1].map(() => play(base, ['Cy>Ann', { importKey: 'row' }]));
  const { id } = away.games.at(-1);
  assert.deepEqual(counts(home, away), [0, 0, 0, 0]);
  assert.equal(liveGames(merged(home, away)).length, 3);
  assert.equal(rowOf(merged(home, withDarts(away, 21, id)), 'Cy').dpgw, 21);
  assert.equal(counts(withDarts(home, 24, home.games.at(-1).id), withDarts(away, 21, id))[3], 1);
  const deleted = merged(home, removeGames(away, [id], context));
  assert.equal(liveGames(deleted).length, 2);
  for (const after of [deleted, merged(home, away)])
    assert.equal(liveGames(revertTo(after, home, context)).length, 3);
});

test('seasons of different origin merge only on the user’s word, and then as copies', () => {
  const other = changeSettings(play(league('ann', 'Dee'), 'ann>Dee'), { title: 'Other' }, context);
  assert.throws(() => mergeSeasons(base, other), { code: 'otherOrigin' });
  const { season, report } = mergeSeasons(adoptOrigin(base, other, context), other);
  assert.deepEqual([season.settings.title, report.conflicts, namesIn(season).length], ['League', [], 4]);
  assert.deepEqual(merged(other, season), season);
});

test('a newer minor version is kept whole through edits and merges', () => {
  const old = parseSeason(FIXTURE);
  const mark = (_, value) => (value?.constructor === Object ? { ...value, later: 'kept' } : value);
  const marks = (season) => serialiseSeason(season).match(/"later"/g).length;
  const newer = parseSeason(JSON.stringify({ ...old, version: '1.10' }, mark));
  let edited = renamePlayer(changeSettings(newer, { title: 'New' }, context), 'bob', 'Bert', context);
  edited = removeGames(correctResult(edited, 'g2', { darts: 21 }, context), ['g1'], context);
  for (const season of [edited, merged(old, edited), merged(edited, old), revertTo(edited, newer, context)]) {
    assertHas(season, { version: '1.10', later: 'kept' });
    assert.equal(marks(season), marks(newer));
  }
  const [home, away] = ['a', 'b'].map((id) => ({ ...old, fixtures: [{ id, seq: 1 }] }));
  assert.deepEqual(merged(away, home).fixtures, [...home.fixtures, ...away.fixtures]);
});
