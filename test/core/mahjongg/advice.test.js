import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lastWinnable, reshuffle, solve } from '../../../core/mahjongg/advice.ts';
import { Dealer } from '../../../core/mahjongg/dealer/deal.ts';
import {
  boardOf,
  goTo,
  historyOf,
  positionOf,
  startGame,
  takePair,
  withReshuffle,
} from '../../../core/mahjongg/game.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { runToEnd } from '../../../core/pausable.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { block, gameOn, row } from './boards.js';

const { slots } = layouts.turtle;
const dealer = new Dealer(slots);
const turtleGame = (seed) => startGame(layouts.turtle, runToEnd(dealer.deal(seed)));
const solutionOf = (game, known) => runToEnd(solve(game.layout.slots, boardOf(game), known));

function playedCarelessly(game, random) {
  for (let pairs; (pairs = positionOf(game).pairs).length;)
    game = takePair(game, ...pairs[randomBelow(random, pairs.length)]);
  return game;
}

const stuckTurtles = [1, 2, 3, 4, 5, 6]
  .map((seed) => playedCarelessly(turtleGame(seed), seededRandom(seed)))
  .filter((game) => positionOf(game).status === 'stuck');

test('following the safe hint wins, though the player strays whenever that is harmless', () => {
  let game = turtleGame(8);
  for (let known = solutionOf(game); known.length; known = solutionOf(game, known)) {
    const strayed = takePair(game, ...positionOf(game).pairs.at(-1));
    game = solutionOf(strayed, known) ? strayed : takePair(game, ...known[0]);
  }
  assert.equal(positionOf(game).status, 'won');
});

test('a solution that still holds is kept, with no dead end on the way', () => {
  const game = turtleGame(1);
  const known = solutionOf(game);
  const { done, value } = solve(slots, boardOf(takePair(game, ...known[0])), known).next();
  const unordered = (pairs) => pairs.map((pair) => String(pair.toSorted())).sort();
  assert.ok(done);
  assert.deepEqual(unordered(value), unordered(known.slice(1)));
});

test('the hint finds two different flowers', () => {
  assert.deepEqual(solutionOf(gameOn(row(4), [38, 0, 0, 41]))[0].toSorted(), [0, 3]);
});

test('the last winnable position is the one before the move that lost', () => {
  assert.ok(stuckTurtles.length > 2);
  for (const game of stuckTurtles) {
    const turn = runToEnd(lastWinnable(slots, historyOf(game)));
    assert.ok(solutionOf(goTo(game, turn)));
    assert.equal(solutionOf(goTo(game, turn + 1)), null);
  }
});

test('a deal that never could be won has no last winnable position, until it is reshuffled', () => {
  const game = gameOn(row(4), [0, 1, 0, 1]);
  assert.equal(runToEnd(lastWinnable(row(4), historyOf(game))), null);
  assert.equal(runToEnd(lastWinnable(row(4), historyOf(withReshuffle(game, [0, 1, 1, 0])))), 1);
});

test('a reshuffle keeps the tiles and their places, and can be won', () => {
  for (const game of stuckTurtles) {
    const before = boardOf(game);
    const after = runToEnd(reshuffle(slots, before, 1));
    assert.deepEqual(after.toSorted(), before.toSorted());
    assert.deepEqual(
      after.map((face) => face === null),
      before.map((face) => face === null),
    );
    assert.ok(solutionOf(withReshuffle(game, after)));
  }
});

test('a reshuffle is found where hardly any shuffle would do', () => {
  const faces = row(40).map((_, tile) => tile >> 1);
  assert.ok(runToEnd(solve(row(40), runToEnd(reshuffle(row(40), faces, 1)))));
});

test('when the last two tiles lie one on the other, no shuffle can help', () => {
  assert.equal(runToEnd(reshuffle(block(2, 1, 2), [7, null, 7, null], 1)), null);
});
