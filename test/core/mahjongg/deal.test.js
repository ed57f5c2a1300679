import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../../core/mahjongg/advice.ts';
import { clearingOrder } from '../../../core/mahjongg/dealer/clearing.ts';
import { Dealer } from '../../../core/mahjongg/dealer/deal.ts';
import { findDeal } from '../../../core/mahjongg/dealer/difficulty.ts';
import { positionOf, startGame, takePair } from '../../../core/mahjongg/game.ts';
import { deal, layouts, solveBoard } from '../../../core/mahjongg/index.ts';
import { Pile } from '../../../core/mahjongg/solver/pile.ts';
import { groupOf } from '../../../core/mahjongg/tiles.ts';
import { runToEnd } from '../../../core/pausable.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { block, digest, heap, row, stackAndSingles, winsByExhaustion } from './boards.js';

const turtle = layouts.turtle.slots;
const dealOf = (slots, seed, kind = 'solvable') => runToEnd(findDeal(slots, seed, kind));

/** Shapes that take the dealer's other paths. */
const awkward = {
  block: { name: 'Block', slots: block(12, 5, 4) },
  stack: { name: 'Stack', slots: stackAndSingles(41, 41) },
  row: { name: 'Row', slots: row(30) },
  two: { name: 'Two', slots: row(2) },
};

// People share deals by number. If this fails, the change is wrong: never update these.
test('a number means the same board for ever', () => {
  const pinned = Object.entries({ ...layouts, ...awkward }).map(([name, { slots }]) => {
    const dealer = new Dealer(slots);
    const deals = [0, 1, 2, 20261225, 2 ** 32 - 1].map((seed) => runToEnd(dealer.deal(seed)).faces);
    return [name, digest([slots, deals, runToEnd(dealer.deal(3, true)).faces])];
  });
  assert.deepEqual(Object.fromEntries(pinned), {
    turtle: '088cda7f508f',
    koi: '9f50d02b82b1',
    butterfly: '3cfa4b907b67',
    fan: '43dd4fb5f0e0',
    gate: '9d400a15e1ab',
    lotus: 'b9e930459c8b',
    courtyard: 'e3b51bf9be7f',
    dartboard: '148c3dcc880f',
    pagoda: '8c40380b91f8',
    lantern: 'b4f280064805',
    tankard: '55f6d2a55d26',
    kite: '64105dbe1b38',
    bonsai: 'c3351574f583',
    pebble: '0712f20dddfb',
    crown: '2d1ca7600da4',
    crab: '5367f2ca00df',
    cat: '4938b1ce2879',
    bridge: 'a6470b733a32',
    castle: '18afa762f76c',
    sailboat: 'c36a6d3e8738',
    teapot: '3500a45db229',
    engine: '95f1fd2561a5',
    whale: '3ed2b346b247',
    elephant: '30253a2e9fe2',
    bat: '2d7c58caf87b',
    dart: 'c11588374223',
    pyramids: '40b4ac66766e',
    weave: '2893a99eb2b0',
    star: 'accad16ebf58',
    diamonds: '8baec571a7cc',
    infinity: 'aa4ad6e42eb6',
    heart: 'edf4c53d86af',
    rocket: '214721304b64',
    owl: 'd516aaad8a0b',
    cactus: '4b0ca4412fbc',
    anchor: '4c8b8755ff63',
    hourglass: '65ed3e580339',
    key: '8a9ee3c8ddba',
    goblet: '3713f6aface8',
    mushroom: '590e447d5f1e',
    fir: '12ea47bee126',
    bell: 'a2c39c75c5fd',
    block: '3ce34ee0b128',
    stack: '1a155aa43d4e',
    row: '0163cd8012f5',
    two: 'bc15c1cf5358',
  });
});

test('any numbered deal on any layout has a solution that replays under the rules of the game', () => {
  for (const layout of Object.values({ ...layouts, ...awkward }))
    for (let seed = 10; seed < 14; seed++) {
      const dealt = dealOf(layout.slots, seed);
      const pairs = runToEnd(solve(layout.slots, dealt.faces));
      const end = pairs.reduce((game, [a, b]) => takePair(game, a, b), startGame(layout, dealt));
      assert.equal(positionOf(end).status, 'won', `${layout.name} ${seed}`);
      assert.deepEqual(deal(layout, seed).groups, dealt.faces.map(groupOf));
    }
});

test('a Turtle holds four of each face, and one of each season and flower', () => {
  const { faces } = dealOf(turtle, 5);
  for (let face = 0; face < 42; face++)
    assert.equal(faces.filter((each) => each === face).length, face < 34 ? 4 : 1);
});

test('other counts get groups of two, six and eight', () => {
  const sizes = (count) => {
    const { groups } = deal({ name: 'Column', slots: block(2, count / 2, 1) }, 1);
    return [...new Set(groups.map((group) => groups.filter((each) => each === group).length))].sort();
  };
  assert.deepEqual([6, 142, 150].map(sizes), [
    [2, 4],
    [2, 4],
    [4, 6, 8],
  ]);
});

const solvableShuffle = (slots, seed, dealer = new Dealer(slots)) =>
  runToEnd(
    dealer.solvableShuffle(
      slots.map((_, tile) => (tile >> 2) % 34),
      seededRandom(seed),
    ),
  );

test('deals are shuffled, not built, wherever one shuffle in twenty or so can be won', () => {
  const cramped = [block(8, 6, 3), block(6, 6, 4)];
  for (const slots of [...Object.values(layouts).map((layout) => layout.slots), ...cramped])
    for (let seed = 0; seed < 3; seed++) assert.ok(solvableShuffle(slots, seed));
});

test('where hardly a shuffle can be won, the dealer gives up shuffling and builds the deal', () => {
  const { slots } = awkward.stack;
  const dealer = new Dealer(slots);
  assert.equal(dealer.hasWorkedLong, false);
  assert.equal(solvableShuffle(slots, 1, dealer), null);
  assert.equal(dealer.hasWorkedLong, true);
  // Nor does it go on through other numbers in search of a difficulty.
  for (const kind of ['easy', 'normal', 'hard']) assert.equal(dealOf(slots, 7, kind).seed, 7);
});

test('every solvable arrangement is equally likely', () => {
  const slots = row(6);
  const dealer = new Dealer(slots);
  const counts = new Map();
  const draws = 4000;
  for (let seed = 0; seed < draws; seed++) {
    const faces = runToEnd(dealer.arrange([0, 0, 0, 0, 1, 1], seededRandom(seed))).join('');
    counts.set(faces, (counts.get(faces) ?? 0) + 1);
  }
  const arrangements = slots.flatMap((_, a) =>
    slots.slice(0, a).map((_, b) => slots.map((_, at) => +(at === a || at === b))),
  );
  const solvable = arrangements.filter((faces) => winsByExhaustion(slots, faces));
  assert.deepEqual([...counts.keys()].sort(), solvable.map((faces) => faces.join('')).sort());
  for (const count of counts.values()) assert.ok(Math.abs((count * counts.size) / draws - 1) < 0.15);
});

test('a purely random deal may be lost', () => {
  const slots = row(12);
  const deals = Array.from({ length: 30 }, (_, seed) => dealOf(slots, seed, 'random'));
  assert.ok(deals.every(({ random }) => random));
  assert.ok(deals.some(({ faces }) => !solveBoard(slots, faces.map(groupOf))));
});

test('asking for a difficulty picks a number, and that number gives the same board unasked', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((kind) => {
    const dealt = dealOf(turtle, 100, kind);
    assert.equal(dealt.difficulty, kind);
    assert.deepEqual(dealOf(turtle, dealt.seed), dealt);
    return dealt.winRate;
  });
  assert.ok(easy > normal && normal > hard);
});

test('where a layout has no deal of the difficulty asked for, the label tells the truth', () => {
  assert.equal(dealOf(row(2), 2 ** 32 - 3, 'hard').difficulty, 'easy');
});

test('a layout that cannot be cleared is refused with the cause', () => {
  for (const slots of [block(1, 1, 2), stackAndSingles(61, 59)]) {
    for (const kind of ['solvable', 'random', 'hard']) assert.equal(dealOf(slots, 1, kind), null);
    assert.throws(() => deal({ name: 'Spire', slots }, 1), /"Spire" cannot be cleared/);
  }
  assert.throws(() => deal({ name: 'Three', slots: row(3) }, 1), /odd number of tiles \(3\)/);
});

test('whether a shape can be cleared agrees with exhaustive search', () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 600; seed++) {
    const random = seededRandom(seed);
    const slots = heap(random, 2 * (2 + randomBelow(random, 8)), 2 + randomBelow(random, 6), 3);
    const clears = !!runToEnd(clearingOrder(new Pile(slots), random));
    assert.equal(
      clears,
      winsByExhaustion(
        slots,
        slots.map(() => 0),
      ),
      `seed ${seed}`,
    );
    verdicts.add(clears);
  }
  assert.equal(verdicts.size, 2);
});

test('tall, narrow heaps are decided in few steps', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seededRandom(seed);
    const work = clearingOrder(new Pile(heap(random, 100, 4 + randomBelow(random, 4), 6)), random);
    for (let steps = 0; !work.next().done; steps++) assert.ok(steps < 2000, `seed ${seed}`);
  }
});

test('any whole number is a seed, and nothing else', () => {
  const boards = [1, -1, 2 ** 32 - 1, 2 ** 32 + 1].map((seed) => String(deal(layouts.pebble, seed).groups));
  assert.equal(new Set(boards).size, 4);
  for (const seed of [1.5, NaN, '7', undefined])
    assert.throws(() => deal(layouts.pebble, seed), /whole number/);
});

test('a handful of tiles is never called hard', () => {
  for (const slots of [row(6), block(3, 1, 2), block(2, 2, 2)])
    for (let seed = 0; seed < 20; seed++) assert.equal(dealOf(slots, seed, 'hard').difficulty, 'easy');
});
