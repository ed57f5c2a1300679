import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dudWinner, suggestedLimit } from '../../../core/season/dud.ts';
import { explain } from '../../../core/season/explain.ts';
import { addGames, removeGames, restoreGames } from '../../../core/season/edits/games.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { findPerson, nameKey } from '../../../core/season/people.ts';
import * as players from '../../../core/season/edits/players.ts';
import { correctResult, gameFromResult, resultOf } from '../../../core/season/edits/result.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { nextSeason } from '../../../core/league/next-season.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { sideFigures } from '../../../core/season/statistics/figures.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { readVisits, writeVisits } from '../../../core/import/results/visit-text.ts';
import { assertHas, context, FIXTURE, gameOf, idOf, league, namesIn, play, rowOf } from './league.js';

const refuses = (act, pattern) =>
  assert.throws(act, (error) => assert.match(explain(error), pattern) ?? true);

test('a name is one name whatever its case, outer spaces and Unicode form', () => {
  for (const [a, b] of [
    ['Zoë', ' ZOE\u0308 '],
    ['Νίκος', 'ΝΊΚΟΣ'],
    ['Ann', 'Ａnn'],
  ])
    assert.equal(nameKey(a), nameKey(b));
  assert.notEqual(nameKey('Zoë'), nameKey('Zoe'));
  refuses(() => players.addPlayers(league(), ['ann '], context), /already a player called Ann/);
  refuses(() => league('Eve', 'EVE'), /already/);
  refuses(() => league(' '), /empty/);
  assert.equal(league('A\u001b[2J\nB').players[0].name, 'A [2J B');
});

test('renaming keeps statistics; removing keeps the opponents’ wins; both can be taken back', () => {
  let season = play(league(), ['Ann>Bob', { winnerHigh: 100 }], 'Bob>Ann');
  const ann = idOf(season, 'Ann');
  refuses(() => players.renamePlayer(season, ann, 'bob', context), /already/);
  season = players.renamePlayer(season, ann, 'Anne', context);
  assertHas(rowOf(season, 'Anne'), { wins: 1, losses: 1 });
  season = players.removePlayer(season, ann, context);
  assert.deepEqual(namesIn(season), ['Bob', 'Cy']);
  assertHas(seasonStatistics(season), { games: 2, highScores: [] });
  assertHas(rowOf(season, 'Bob'), { wins: 1, losses: 1 });
  for (const back of [
    players.restorePlayer(season, ann, context),
    players.addPlayers(season, ['anne'], context),
  ])
    assertHas(rowOf(back, 'Anne'), { wins: 1, highScore: 100 });
});

test('two players can be joined and parted again, unless they have met', () => {
  const season = play(league('John', 'Jon', 'Bob'), 'John>Bob', 'Jon>Bob');
  const [john, jon, bob] = season.players.map((player) => player.id);
  const joined = players.joinPlayers(season, jon, john, context);
  assert.deepEqual(namesIn(joined), ['Jon', 'Bob']);
  assert.equal(rowOf(joined, 'Jon').wins, 2);
  assert.equal(findPerson(joined, 'john').name, 'Jon');
  assert.deepEqual(namesIn(players.separatePlayers(joined, john, jon, context)), ['John', 'Jon', 'Bob']);
  assert.doesNotMatch(serialiseSeason(players.anonymisePlayer(joined, jon, context)), /Joh?n/);
  refuses(() => players.joinPlayers(season, john, bob, context), /played each other/);
});

test('the next season has the players, their teams and the limit, and nothing else', () => {
  const next = nextSeason(parseSeason(FIXTURE), 'Spring', context);
  assert.deepEqual(
    next.players.map(({ name, team }) => `${name}, ${team}`),
    ['Ann, Red Lion', 'Bob, Old Oak', 'Cy, Red Lion'],
  );
  assertHas(next.settings, { title: 'Spring', dartLimit: 51, madeUp: undefined });
  assertHas(next, { games: [], links: [] });
  const cleared = players.assignPlayer(next, idOf(next, 'Ann'), { team: '' }, context);
  assertHas(rowOf(cleared, 'Ann'), { team: null, division: 'North' });
});

test('a limit is a multiple of 3 from 9 up, or none, and games keep theirs', () => {
  const season = play(league(), 'Ann>Bob');
  refuses(() => changeSettings(season, { dartLimit: 50 }, context), /48 or 51/);
  for (const dartLimit of [6, 0, -3, NaN])
    refuses(() => changeSettings(season, { dartLimit }, context), /9 or 12/);
  const changed = play(changeSettings(season, { dartLimit: null }, context), 'Bob>Ann');
  assert.deepEqual(
    changed.games.map((game) => game.limit),
    [99, null],
  );
  assert.equal(suggestedLimit(season), null);
  assert.equal(suggestedLimit(play(season, ['Ann>Bob', { darts: 36 }], ['Bob>Ann', { darts: 38 }])), 51);
});

test('a dud goes to the player lower in the standings, and a coin decides between equals', () => {
  const season = play(league('Ann', 'Bob', 'Cy', 'Dee', 'Eve'), 'Ann>Bob', 'Bob>Ann', 'Bob>Cy', 'Dee>Bob');
  const award = (...names) =>
    dudWinner(
      seasonStatistics(season).standings,
      names.map((name) => idOf(season, name)),
    );
  assert.deepEqual(
    [award('Ann', 'Cy'), award('Ann', 'Dee'), award('Ann', 'Bob'), award('Cy', 'Eve')],
    [1, 0, null, null],
  );
});

test('a result that cannot be true is refused, with the figure at fault', () => {
  const nine = [180, 180, 141];
  for (const [figures, pattern] of [
    [{ checkout: 171 }, /checkout cannot be 171/],
    [{ checkout: 159 }, /checkout cannot be 159/],
    [{ checkout: 1 }, /checkout cannot be 1:/],
    [{ checkout: 40, dud: true }, /checkout cannot be 40/],
    [{ darts: 8 }, /darts cannot be 8/],
    [{ darts: 20.5 }, /darts cannot be 20.5/],
    [{ darts: 19, checkout: 41 }, /too few to check out 41/],
    [{ darts: 20, checkout: 99 }, /too few to check out 99/],
    [{ winnerHigh: 179 }, /best visit cannot be 179/],
    [{ winnerHigh: 60, checkout: 100 }, /best visit cannot be 60/],
    [{ loserLeft: 1 }, /left cannot be 1/],
    [{ loserLeft: 502 }, /left cannot be 502/],
    [{ played: '2025-02-30' }, /date cannot be/],
    [{ limit: 50 }, /48 or 51/],
    [{ format: { start: 1, in: 'straight', out: 'double' } }, /format cannot be/],
    [{ winnerVisits: [180, 162, 159] }, /leave 159/],
    [{ winnerVisits: [180, 181] }, /visit cannot be 181/],
    [{ winnerVisits: readVisits('180 abc') }, /visit cannot be ABC/],
    [{ winnerVisits: [...nine, 0] }, /visit cannot be 0/],
    [{ loserVisits: nine }, /loser’s visit cannot be 141/],
    [{ winnerVisits: nine, darts: 8 }, /darts cannot be 8/],
    [{ winnerVisits: nine, darts: 12 }, /is 12, but the visits make it 9/],
    [{ winnerVisits: [180, 180, 42, 99], darts: 11 }, /is 11, but the visits make it 12/],
    [{ winnerVisits: [180, 180, 100, 41], darts: 10 }, /too few to check out 41/],
    [{ winnerVisits: nine, checkout: 40 }, /make it 141/],
    [{ winnerVisits: nine, loserVisits: [60] }, /number of visits is 1/],
    [{ winnerVisits: nine, loserVisits: [60, 60], first: 'loser' }, /number of visits is 2/],
  ])
    refuses(() => gameOf(league(), 'Ann>Bob', figures), pattern);
  refuses(() => gameOf(league(), 'Ann>ann'), /named twice/);
  assert.equal(rowOf(play(league(), ['Ann>Bob', { darts: 136 }]), 'Ann').dpgw, 136);
});

test('every contested game comes back from its result, and visits from their text', () => {
  const season = parseSeason(FIXTURE);
  for (const game of season.games.filter(({ counts }) => counts !== 'nothing')) {
    const again = addGames({ ...season, games: [] }, [gameFromResult(season, resultOf(game))], context);
    assert.deepEqual(resultOf(again.games[0]), resultOf(game));
  }
  const visits = [60, 'bust', ['T20', 'SB', 'miss'], ['DB']];
  assert.deepEqual(readVisits(writeVisits(visits)), visits);
  assert.deepEqual(readVisits('60+*+45 X t20+d5'), [60, 'bust', 45, 'bust', ['T20', 'D5']]);
});

test('S20 S20 on 40 stays a bust through the file', () => {
  const winnerVisits = [180, 180, 101, ['S20', 'S20'], ['D20']];
  const [game] = parseSeason(serialiseSeason(play(league(), ['Ann>Bob', { winnerVisits }]))).games;
  assertHas(sideFigures(game, 0), { scores: [180, 180, 101, 0, 40], darts: 13, checkout: 40 });
});

test('a correction obeys the rules of an entry, and keeps the game’s place', () => {
  const season = play(league(), ['Ann>Bob', { darts: 18, checkout: 40 }], 'Cy>Ann');
  const [{ id }] = season.games;
  refuses(() => correctResult(season, id, { checkout: 169 }, context), /169/);
  refuses(() => correctResult(season, 'nothing', {}, context), /id nothing/);
  assert.deepEqual(correctResult(season, id, { darts: 18 }, context), season);
  const corrected = correctResult(season, id, { winner: [idOf(season, 'Cy')], checkout: undefined }, context);
  assertHas(rowOf(corrected, 'Cy'), { wins: 2, dpgw: 18, highCheckout: null });
  assert.equal(corrected.games[0].id, id);
});

test('a leg recorded twice is one leg, and a removed one can come back', () => {
  const empty = league();
  const game = { ...gameOf(empty, 'Ann>Bob'), id: 'leg' };
  const once = addGames(empty, [game], context);
  assert.deepEqual(addGames(once, [game], context), once);
  const removed = removeGames(once, ['leg'], context);
  assert.deepEqual(liveGames(removed), []);
  assert.equal(liveGames(addGames(removed, [game], context)).length, 1);
  assert.equal(liveGames(restoreGames(removed, ['leg'], context)).length, 1);
});

test('a game that would not open again is never written', () => {
  const season = league();
  refuses(() => addGames(season, [{ ...gameOf(season, 'Ann>Bob'), winner: 2 }], context), /winner/);
  refuses(() => addGames(season, [{ sides: [{ players: ['nobody'] }], winner: 0 }], context), /nobody/);
});
