import assert from 'node:assert/strict';
import { test } from 'node:test';
import { removeGames } from '../../../core/season/edits/games.ts';
import { changeSettings, createSeason } from '../../../core/season/edits/settings.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { applyChanges, changesBetween } from '../../../core/season/patch.ts';
import { context, league, namesIn, play, rowOf } from './league.js';

const before = play(league(), 'Ann>Bob', 'Bob>Cy');
const after = play(before, 'Cy>Ann');
const patch = JSON.parse(JSON.stringify(changesBetween(before, after)));

test('a patch holds the new leg and its players, and gives the season after', () => {
  assert.deepEqual([patch.games.length, patch.players.map(({ name }) => name)], [1, ['Ann', 'Cy']]);
  assert.deepEqual(applyChanges(before, patch), after);
  assert.deepEqual(applyChanges(after, patch), after);
});

test('it adds to what happened meanwhile, and undoes none of it', () => {
  const meanwhile = changeSettings(play(before, 'Bob>Ann'), { title: 'A' }, context);
  const season = applyChanges(meanwhile, patch);
  assert.deepEqual([season.games.length, season.settings.title], [4, 'A']);
  const removed = removeGames(after, [patch.games[0].id], context);
  assert.deepEqual(applyChanges(removed, patch), removed);
});

test('where the season is gone, it opens by itself', () => {
  assert.equal(rowOf(parseSeason(JSON.stringify(applyChanges(undefined, patch))), 'Cy').wins, 1);
});

test('a season of another origin takes the legs and keeps its settings, however often', () => {
  const other = play(createSeason('A', context, { players: ['Ann', 'Dee'] }), 'Ann>Dee');
  const season = applyChanges(other, patch);
  assert.deepEqual([season.settings.title, namesIn(season)], ['A', ['Cy', 'Ann', 'Dee']]);
  assert.deepEqual(applyChanges(season, patch), season);
});

test('it carries the changed records of a list that this version does not know', () => {
  const [oak, elm] = ['oak', 'elm'].map((id, seq) => ({ id, seq }));
  const [earlier, later] = [[oak], [oak, elm]].map((venues) => ({ ...before, venues }));
  assert.deepEqual(changesBetween(earlier, later).venues, [elm]);
  assert.deepEqual(applyChanges(earlier, changesBetween(earlier, later)), later);
});
