import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checksumOf, differenceOf } from '../../../core/season/difference.ts';
import { renamePlayer } from '../../../core/season/edits/players.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { takeBack, traceBack } from '../../../core/season/undo.ts';
import { context, idOf, league, namesIn, play } from './league.js';

const copyOf = (value) => JSON.parse(JSON.stringify(value));
const base = league();
const played = play(base, ['Ann>Bob', { darts: 24 }]);
const rename = (season) => renamePlayer(season, idOf(season, 'Cy'), 'Cyd', context);

test('a change is taken back from its stored difference, and that is taken back in turn', () => {
  const undone = takeBack(copyOf(played), copyOf(differenceOf(base, played)), context);
  assert.equal(liveGames(undone).length, 0);
  assert.deepEqual(
    liveGames(takeBack(undone, differenceOf(played, undone), context))[0].sides,
    played.games[0].sides,
  );
});

test('undo stops at anything that was changed or deleted by hand, unless forced', () => {
  for (const [after, list, byHand] of [
    [rename(base), 'players', (season) => (season.players[2].name = 'Si')],
    [rename(base), 'players', (season) => (season.players[2].name = 'Cy')],
    [played, 'games', (season) => (season.games[0].sides[0].darts = 42)],
    [played, 'games', (season) => season.games[0].sides.reverse()],
    [played, 'games', (season) => season.games.pop()],
    [
      changeSettings(base, { title: 'Cup' }, context),
      'settings',
      (season) => (season.settings.title = 'Vase'),
    ],
  ]) {
    const [difference, edited] = [differenceOf(base, after), copyOf(after)];
    byHand(edited);
    assert.throws(
      () => takeBack(edited, difference, context),
      ({ code, values }) => code === 'changedSince' && values.list === list,
    );
    const forced = takeBack(edited, difference, context, { force: true });
    assert.deepEqual(
      [namesIn(forced), liveGames(forced), forced.settings.title],
      [['Ann', 'Bob', 'Cy'], [], 'League'],
    );
  }
});

test('a checksum never changes, and takes no notice of the order of keys or of history', () => {
  assert.equal(checksumOf({ id: 'a', seq: 1, name: 'Ann', marks: [1, 2] }), 1926107337);
  assert.equal(checksumOf({ marks: [1, 2], name: 'Ann', history: ['x'], seq: 2, id: 'a' }), 1926107337);
});

test('a change that was cut short is told from the same one made again', () => {
  const renamed = rename(played);
  const steps = [
    [played, renamed],
    [played, rename(played)],
    [base, played],
    [base, played],
  ];
  const hasReached = traceBack(renamed);
  assert.deepEqual(
    steps.map((step) => hasReached(differenceOf(...step))),
    [true, false, true, false],
  );
});

test('a list of a later version is reported by a merge, and undone', () => {
  const venue = (id, name, stamp) => ({ id, seq: 1, name, ...(stamp && { history: [stamp] }) });
  const home = { ...base, venues: [venue('a', 'Oak'), venue('b', 'Elm', '1')] };
  const away = {
    ...base,
    venues: [venue('a', 'Old Oak', '1'), venue('b', 'Elms', '2'), venue('c', 'Ash')],
    cups: [venue('d', 'Vase')],
  };
  const { season, report } = mergeSeasons(home, away);
  assert.deepEqual(report.otherLists.venues, {
    added: [away.venues[2]],
    corrected: away.venues.slice(0, 2),
    removed: [],
    conflicts: [{ kept: away.venues[1], lost: home.venues[1] }],
  });
  const undone = mergeSeasons(takeBack(season, differenceOf(home, season), context), away).season;
  const standing = [...undone.venues, ...undone.cups].filter(({ removed }) => !removed);
  assert.deepEqual(
    standing.map(({ name }) => name),
    ['Oak', 'Elm'],
  );
});
