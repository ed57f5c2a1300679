import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutRefusal } from '../../../core/mahjongg/check-layout.ts';
import { playSimply } from '../../../core/mahjongg/dealer/simple-play.ts';
import {
  historyOf,
  positionOf,
  matchesOf,
  startGame,
  startPuzzle,
  takePair,
} from '../../../core/mahjongg/game.ts';
import { findPuzzle, gradeOf } from '../../../core/mahjongg/puzzle.ts';
import { findDeal } from '../../../core/mahjongg/dealer/difficulty.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { reviewLoss } from '../../../core/mahjongg/review.ts';
import { readSave, toSave } from '../../../core/mahjongg/save.ts';
import { Pile } from '../../../core/mahjongg/solver/pile.ts';
import { runToEnd } from '../../../core/pausable.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { digest, winsByExhaustion } from './boards.js';

const WEEK = [21, 22, 23, 24, 25, 26, 27].map((day) => 20261200 + day);
const NUMBERS = [...Array.from({ length: 30 }, (_, index) => index + 1), ...WEEK];
const puzzles = new Map(NUMBERS.map((number) => [number, runToEnd(findPuzzle(number))]));

function canBeWon(slots, board, alone) {
  const left = [...board.keys()].filter((tile) => board[tile] !== null);
  return winsByExhaustion(
    left.map((tile) => slots[tile]),
    left.map((tile) => (alone?.(tile) ? null : board[tile])),
  );
}

// People share puzzles by number. If this fails, the change is wrong.
test('a number means the same puzzle for ever', () => {
  assert.equal(digest([1, 12, 30, 20261225].map((number) => puzzles.get(number))), '5e84b924cf40');
});

test('by exhaustive search each can be won, and a first move that frees the most tiles loses it', () => {
  for (const [number, puzzle] of puzzles) {
    const game = startPuzzle(number, puzzle);
    const after = (pair) => positionOf(takePair(game, ...pair));
    assert.equal(layoutRefusal(game.layout), undefined);
    assert.ok(canBeWon(puzzle.slots, puzzle.faces), `puzzle ${number}`);
    assert.ok(!canBeWon(puzzle.slots, after(puzzle.tempting).board), `puzzle ${number}`);
    for (const pair of positionOf(game).pairs)
      assert.ok(after(pair).free.length <= after(puzzle.tempting).free.length);
  }
});

test('they get harder, by number and through the week', () => {
  const random = seededRandom(1);
  const winsOf = (first) =>
    NUMBERS.slice(first, first + 10)
      .map((number) => puzzles.get(number))
      .flatMap(({ slots, faces }) =>
        Array.from({ length: 100 }, () => playSimply(new Pile(slots), faces, random)),
      )
      .filter(Boolean).length;
  const [early, middle, late] = [0, 10, 20].map(winsOf);
  assert.ok(early > middle && middle > late, `${early} ${middle} ${late}`);
  assert.deepEqual(WEEK.map(gradeOf), [3, 4, 5, 6, 7, 8, 9]);
});

test('a saved puzzle is still one', () => {
  const game = startPuzzle(3, puzzles.get(3));
  assert.deepEqual(readSave(JSON.parse(JSON.stringify(toSave(game)))), game);
});

test('an early loss on the Turtle is explained by a dozen tiles at most, the matches left behind among them', () => {
  const { turtle } = layouts;
  const random = seededRandom(3);
  const sizes = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    let game = startGame(turtle, runToEnd(findDeal(turtle.slots, seed, 'solvable')));
    for (let pairs; (pairs = positionOf(game).pairs).length;)
      game = takePair(game, ...pairs[randomBelow(random, pairs.length)]);
    const history = historyOf(game);
    const { turn, trap, crux } = runToEnd(reviewLoss(turtle.slots, history));
    if (!trap.length) return [];
    const { pair } = game.moves[turn];
    const leftBehind = matchesOf(history[turn], pair[0]).filter((tile) => tile !== pair[1]);
    assert.ok(leftBehind.every((tile) => crux.includes(tile)));
    assert.ok(crux.every((tile) => trap.includes(tile)));
    assert.ok(crux.length <= 12, `${crux.length} tiles`);
    return trap.length;
  });
  assert.ok(Math.max(...sizes) > 24);
});

test('a review agrees with exhaustive search: the losing move, and a trap with no group to spare', () => {
  const random = seededRandom(2);
  let reviewed = 0;
  for (const number of NUMBERS.slice(0, 30)) {
    const { slots } = puzzles.get(number);
    let game = startPuzzle(number, puzzles.get(number));
    for (let pairs; (pairs = positionOf(game).pairs).length;)
      game = takePair(game, ...pairs[randomBelow(random, pairs.length)]);
    if (!positionOf(game).left) continue;
    const history = historyOf(game);
    const { turn, trap } = runToEnd(reviewLoss(slots, history));
    const lost = history[turn + 1];
    assert.ok(canBeWon(slots, history[turn]));
    assert.ok(!canBeWon(slots, lost, (tile) => !trap.includes(tile)));
    for (const spared of trap)
      assert.ok(canBeWon(slots, lost, (tile) => !trap.includes(tile) || lost[tile] === lost[spared]));
    reviewed++;
  }
  assert.ok(reviewed > 8);
});
