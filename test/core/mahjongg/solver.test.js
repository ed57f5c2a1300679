import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layouts, solveBoard } from '../../../core/mahjongg/index.ts';
import { Pile } from '../../../core/mahjongg/solver/pile.ts';
import { search } from '../../../core/mahjongg/solver/search.ts';
import { runToEnd } from '../../../core/pausable.ts';
import { randomBelow, seededRandom, shuffled } from '../../../core/random.ts';
import { assertClears, block, heap, row, stackAndSingles, winsByExhaustion } from './boards.js';

const turtle = layouts.turtle.slots;
/** The seeds below 200 whose shuffle of the Turtle is lost. The solver of ffalt/mah confirmed each. */
const LOST = [1, 18, 119, 145, 177, 188];
const inGroupsOf = (size, slots, random) =>
  shuffled(
    slots.map((_, tile) => Math.floor(tile / size)),
    random,
  );

function smallBoard(seed, sizes) {
  const random = seededRandom(seed, ...sizes);
  const count = 2 * (3 + randomBelow(random, 10));
  const slots = heap(random, count, 6 + randomBelow(random, 12), 1 + randomBelow(random, 6));
  const groups = [];
  for (let group = 0; groups.length < count; group++)
    groups.push(...Array(sizes[randomBelow(random, sizes.length)]).fill(group));
  return { slots, groups: shuffled(groups.slice(0, count), random), random };
}

for (const sizes of [[4], [2, 4], [6], [8], [2, 4, 6, 8, 10], [12]])
  test(`agrees with exhaustive search on 700 small boards with groups of ${sizes.join(', ')}`, () => {
    let won = 0;
    for (let seed = 0; seed < 700; seed++) {
      const { slots, groups } = smallBoard(seed, sizes);
      const pairs = solveBoard(slots, groups);
      // A solution that replays is its own proof.
      if (pairs) assertClears(slots, groups, pairs);
      else assert.equal(winsByExhaustion(slots, groups), false, `seed ${seed}`);
      if (pairs) won++;
    }
    assert.ok(won > 30 && won < 670, `both verdicts are well tried: ${won} won`);
  });

test('a wrong or stale earlier solution never changes the verdict', () => {
  for (let seed = 0; seed < 500; seed++) {
    const { slots, groups, random } = smallBoard(seed, [4, 6]);
    const known = Array.from({ length: 40 }, () => [0, 0].map(() => randomBelow(random, 26) - 1));
    const pairs = runToEnd(search(new Pile(slots), groups, known));
    if (solveBoard(slots, groups)) assertClears(slots, groups, pairs);
    else assert.equal(pairs, null);
  }
});

test('of 200 shuffled Turtles, wins all but the lost ones', () => {
  const lost = [];
  for (let seed = 0; seed < 200; seed++) {
    const groups = inGroupsOf(4, turtle, seededRandom(seed));
    const pairs = solveBoard(turtle, groups);
    if (pairs) assertClears(turtle, groups, pairs);
    else lost.push(seed);
  }
  assert.deepEqual(lost, LOST);
});

test('solves full boards with large groups', () => {
  for (const size of [6, 8, 16, 144]) {
    const groups = inGroupsOf(size, turtle, seededRandom(size));
    assertClears(turtle, groups, solveBoard(turtle, groups));
  }
});

test('proves a tall stack lost without trying every partner for it', () => {
  assert.equal(solveBoard(stackAndSingles(31, 29), Array(60).fill(0)), null);
});

test('an empty board is won, and one with an odd group lost', () => {
  assert.deepEqual(solveBoard([], []), []);
  assert.equal(solveBoard(block(1, 4, 1), [0, 0, 0, 1]), null);
  assert.equal(solveBoard(row(3), [0, 0, 0]), null);
});

test('refuses groups that do not fit the slots', () => {
  assert.throws(() => solveBoard(row(4), [0, 0]), /4 slots and 2 groups/);
});

test('pauses, and two searches taken in turns do not disturb each other', () => {
  const boards = [LOST[0], 2].map((seed) => inGroupsOf(4, turtle, seededRandom(seed)));
  const searches = boards.map((groups) => search(new Pile(turtle), groups));
  const results = new Map();
  let pauses = 0;
  for (; results.size < 2; pauses++)
    for (const work of searches.filter((each) => !results.has(each))) {
      const { done, value } = work.next();
      if (done) results.set(work, value);
    }
  assert.ok(pauses > 1);
  assert.equal(results.get(searches[0]), null);
  assertClears(turtle, boards[1], results.get(searches[1]));
});
