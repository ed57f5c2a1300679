import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, isDailyDeal, streakOf } from '../../../core/mahjongg/daily.ts';
import { judgeLayout } from '../../../core/mahjongg/dealer/difficulty.ts';
import { withoutTile, withTile } from '../../../core/mahjongg/drafting.ts';
import { extentOf, inReadingOrder } from '../../../core/mahjongg/geometry.ts';
import { deal, layouts, solveBoard } from '../../../core/mahjongg/index.ts';
import { patternSlots } from '../../../core/mahjongg/layouts/pattern.ts';
import { runToEnd } from '../../../core/pausable.ts';
import { assertClears, block, digest } from './boards.js';

const fitsPhone = ({ slots }) => extentOf(slots)[0] <= 16;

test('there are 41 layouts beside the Turtle, and over twelve for phones', () => {
  assert.equal(new Set(Object.values(layouts).map(({ slots }) => String(slots))).size, 42);
  assert.ok(Object.values(layouts).filter(fitsPhone).length >= 12);
});

test('patterns are symmetric both ways, varied, and can be cleared', () => {
  for (const [shape, count] of [
    ['wide', 144],
    ['upright', 72],
  ]) {
    const all = Array.from({ length: 30 }, (_, seed) => patternSlots(seed, shape));
    assert.ok(new Set(all.map(String)).size > 20);
    for (const slots of all) {
      const [width, height] = extentOf(slots);
      assert.equal(slots.length, count);
      assert.deepEqual(inReadingOrder(slots.map(([x, y, z]) => [width - 2 - x, y, z])), slots);
      assert.deepEqual(inReadingOrder(slots.map(([x, y, z]) => [x, height - 2 - y, z])), slots);
      const { groups } = deal({ name: 'Pattern', slots }, 1);
      assertClears(slots, groups, solveBoard(slots, groups));
    }
  }
  assert.equal(digest([patternSlots(1, 'wide'), patternSlots(2, 'upright')]), '5851b656a0a8');
});

test('a day has one board, which fits a phone', () => {
  const days = Array.from({ length: 13 }, (_, index) => dailyDeal(20261201 + index));
  assert.equal(
    days.map(({ layout }) => layout.name).join(' '),
    'Cactus Pagoda Heart Tankard Owl Lantern Anchor Mushroom Kite Rocket Goblet Bonsai Bell',
  );
  assert.ok(days.every(({ layout }) => fitsPhone(layout)));
  const { layout, ...dealt } = days[0];
  assert.ok(isDailyDeal({ layout, deal: dealt }));
  assert.ok(!isDailyDeal({ layout: layouts.turtle, deal: dealt }));
  assert.ok(!isDailyDeal({ layout: dailyDeal(20261232).layout, deal: { seed: 20261232 } }));
});

test('a streak runs over the end of a year, waits for today, and ends at a gap', () => {
  const days = [20261228, 20261230, 20261231, 20270101];
  assert.deepEqual(
    [20270101, 20270102, 20270103].map((today) => streakOf(days, today)),
    [3, 3, 0],
  );
});

test('a drafted tile is mirrored, never onto another, and lifted with its images', () => {
  const sheet = { width: 10, height: 6, mirrorsAcross: true, mirrorsDown: true };
  const corners = withTile([], [0, 0, 0], sheet);
  assert.equal(corners.join(' '), '0,0,0 8,0,0 0,4,0 8,4,0');
  assert.equal(withTile(corners, [4, 2, 0], sheet).length, 5);
  assert.deepEqual(withTile(corners, [1, 1, 0], sheet), corners);
  assert.deepEqual(withoutTile(corners, [8, 4, 0], sheet), []);
});

test('a shape is judged impossible, easy or hard', () => {
  const shapes = [block(1, 1, 4), block(2, 9, 1), block(12, 2, 3)];
  assert.deepEqual(
    shapes.map((slots) => runToEnd(judgeLayout(slots))),
    [null, 'easy', 'hard'],
  );
});
