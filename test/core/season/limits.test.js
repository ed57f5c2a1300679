import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPlayers, assignPlayer, renamePlayer, updatePlayers } from '../../../core/season/edits/players.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { explain } from '../../../core/season/explain.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { findingsOf } from '../../../core/season/findings.ts';
import { context, FIXTURE, idOf, league, play } from './league.js';

const HUGE = 'x'.repeat(1e6);
const refusedWith = (words) => (error) => words.test(explain(error)) && error.message.length < 200;

test('any text of a megabyte is refused in a few words, with the limit', () => {
  const season = league();
  const ann = idOf(season, 'Ann');
  for (const edit of [
    () => addPlayers(season, [HUGE], context),
    () => renamePlayer(season, ann, HUGE, context),
    () => assignPlayer(season, ann, { team: HUGE }, context),
    () => updatePlayers(season, new Map([[ann, { division: HUGE }]]), context),
    () => changeSettings(season, { title: HUGE }, context),
    () => play(season, ['Ann>Bob', { id: HUGE }]),
    () => play(season, ['Ann>Bob', { match: { id: HUGE } }]),
  ])
    assert.throws(edit, refusedWith(/has 1,000,000 characters, and the most is (200|1000)\./));
  assert.equal(addPlayers(season, ['x'.repeat(200)], context).players.length, 4);
});

test('a season that already has such text opens, is checked, and can be changed', () => {
  const stored = league();
  stored.settings.title = stored.players[0].name = HUGE;
  stored.players[1].name = `${HUGE}y`;
  const season = parseSeason(JSON.stringify(stored));
  assert.deepEqual(findingsOf(season, context), []);
  assert.equal(changeSettings(season, { dartLimit: 51 }, context).settings.title, HUGE);
});

test('nesting without end is refused wherever it is', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
  for (const field of ['"origins"', '"title"', '"winner"'])
    assert.throws(
      () => parseSeason(FIXTURE.replace(field, `"later":${nested(100_000)},${field}`)),
      refusedWith(/more than 100 levels/),
    );
  assert.ok(parseSeason(FIXTURE.replace('"origins"', `"later":${nested(99)},"origins"`)).later);
});
