import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  boardOf,
  goTo,
  positionOf,
  redo,
  removedFaces,
  takePair,
  undo,
  withReshuffle,
} from '../../../core/mahjongg/game.ts';
import { blockersOf, freeTiles } from '../../../core/mahjongg/geometry.ts';
import { layoutRefusal } from '../../../core/mahjongg/check-layout.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { block, gameOn, row } from './boards.js';

const turtle = layouts.turtle.slots;
const at = (...place) => turtle.findIndex((slot) => String(slot) === String(place));

test('the Turtle has 144 tiles on five levels, 35 of them free', () => {
  const perLevel = [0, 1, 2, 3, 4].map((level) => turtle.filter((slot) => slot[2] === level).length);
  assert.deepEqual(perLevel, [87, 36, 16, 4, 1]);
  assert.equal(freeTiles(turtle).length, 35);
});

test("the Turtle's top tile covers four, and its side tiles block two rows", () => {
  for (const x of [12, 14])
    for (const y of [6, 8]) assert.deepEqual(blockersOf(turtle, at(x, y, 3)).above, [at(13, 7, 4)]);
  for (const y of [6, 8]) {
    assert.deepEqual(blockersOf(turtle, at(2, y, 0)).left, [at(0, 7, 0)]);
    assert.deepEqual(blockersOf(turtle, at(24, y, 0)).right, [at(26, 7, 0)]);
  }
});

test('a tile is covered from any higher level, even across an empty one', () => {
  assert.deepEqual(
    freeTiles([
      [0, 0, 0],
      [1, 1, 3],
    ]),
    [1],
  );
});

test('our layouts are sound, and some fit a phone', () => {
  const all = Object.values(layouts);
  assert.ok(all.length > 12);
  assert.deepEqual(all.map(layoutRefusal).filter(Boolean), []);
  assert.ok(all.filter(({ slots }) => slots.every(([x]) => x <= 14)).length >= 6);
});

test('a pair is refused with its reason', () => {
  const game = gameOn(row(4), [0, 0, 1, 1]);
  assert.equal(takePair(game, 0, 0).code, 'sameTile');
  assert.equal(takePair(game, 0, 1).code, 'blocked');
  assert.equal(takePair(game, 0, 3).code, 'noMatch');
  assert.equal(takePair(game, 0, 9).code, 'noTile');
  assert.equal(takePair(takePair(gameOn(row(2), [5, 5]), 0, 1), 0, 1).code, 'noTile');
});

test('when the only move is two different flowers, the game is not stuck', () => {
  const game = gameOn(row(4), [38, 0, 0, 41]);
  assert.equal(positionOf(game).status, 'playing');
  assert.deepEqual(positionOf(game).pairs, [[0, 3]]);
  assert.deepEqual(removedFaces(takePair(game, 3, 0)), [[41, 38]]);
});

test('seasons match seasons, but not flowers', () => {
  assert.equal(positionOf(gameOn(row(2), [34, 37])).status, 'playing');
  assert.equal(positionOf(gameOn(row(2), [37, 38])).status, 'stuck');
});

test('a tile that undo has covered again cannot be paired', () => {
  const game = takePair(gameOn(block(2, 1, 2), [0, 0, 1, 1]), 2, 3);
  assert.equal(positionOf(takePair(game, 0, 1)).status, 'won');
  assert.equal(takePair(undo(game), 0, 1).code, 'blocked');
});

test('with no move left the board stays, and undo still works', () => {
  const stuck = takePair(gameOn(row(6), [2, 0, 1, 0, 1, 2]), 0, 5);
  assert.equal(positionOf(stuck).status, 'stuck');
  assert.equal(positionOf(stuck).left, 4);
  assert.equal(positionOf(undo(stuck)).status, 'playing');
});

test('undo and redo have no limit, stop at the ends, and leave earlier states alone', () => {
  const games = [gameOn(row(100), Array(100).fill(3))];
  for (let tile = 0; tile < 50; tile++) games.push(takePair(games[tile], tile, 99 - tile));
  let game = games[50];
  for (let turn = 49; turn >= 0; turn--) assert.deepEqual(boardOf((game = undo(game))), boardOf(games[turn]));
  assert.deepEqual(undo(game), game);
  for (let turn = 0; turn < 60; turn++) game = redo(game);
  assert.deepEqual(game, games[50]);
});

test('a new move drops the undone ones', () => {
  const game = takePair(takePair(gameOn(block(1, 4, 1), [0, 0, 0, 0]), 0, 1), 2, 3);
  assert.deepEqual(takePair(goTo(game, 0), 0, 2).moves, [{ pair: [0, 2] }]);
});

test('undo after a reshuffle gives the very board from before it, still marked as helped', () => {
  const stuck = gameOn(row(4), [0, 1, 0, 1]);
  const game = takePair(withReshuffle(stuck, [1, 0, 0, 1]), 0, 3);
  assert.deepEqual(removedFaces(game), [[1, 1]]);
  assert.deepEqual(boardOf(goTo(game, 0)), [0, 1, 0, 1]);
  assert.ok(goTo(game, 0).helped);
});
