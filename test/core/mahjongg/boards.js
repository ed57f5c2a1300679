// Boards for the tests, and a slow, plain statement of the rules that shares no code with the core.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { startGame } from '../../../core/mahjongg/game.ts';
import { inReadingOrder } from '../../../core/mahjongg/geometry.ts';
import { randomBelow } from '../../../core/random.ts';

function isFreeAmong([x, y, z], present) {
  const near = present.filter((other) => Math.abs(other[1] - y) < 2);
  const touches = (dx) => near.some((other) => other[2] === z && other[0] === x + dx);
  return !near.some((other) => other[2] > z && Math.abs(other[0] - x) < 2) && !(touches(-2) && touches(2));
}

/** Tries every order of moves. For up to 30 tiles. One whose group is null goes alone. */
export function winsByExhaustion(slots, groups) {
  const lost = new Set();
  function wins(left) {
    if (!left) return true;
    if (lost.has(left)) return false;
    lost.add(left);
    const present = slots.filter((_, tile) => (left >> tile) & 1);
    const free = [...slots.keys()].filter((tile) => (left >> tile) & 1 && isFreeAmong(slots[tile], present));
    return free.some((a) =>
      groups[a] === null
        ? wins(left ^ (1 << a))
        : free.some((b) => a < b && groups[a] === groups[b] && wins(left ^ (1 << a) ^ (1 << b))),
    );
  }
  return wins(2 ** slots.length - 1);
}

export function assertClears(slots, groups, pairs) {
  assert.ok(pairs, 'there is a solution');
  let present = slots;
  for (const [a, b] of pairs) {
    const canGo = (tile) => present.includes(slots[tile]) && isFreeAmong(slots[tile], present);
    assert.ok(a !== b && groups[a] === groups[b] && canGo(a) && canGo(b), `${a} and ${b} can be taken`);
    present = present.filter((slot) => slot !== slots[a] && slot !== slots[b]);
  }
  assert.equal(present.length, 0);
}

/** Tiles dropped at random on an area given in half tiles. Now and then one floats over an empty level. */
export function heap(random, count, width, height) {
  const slots = [];
  while (slots.length < count) {
    const x = randomBelow(random, width) & (random() < 0.8 ? ~1 : ~0);
    const y = randomBelow(random, height);
    const under = slots.filter((slot) => Math.abs(slot[0] - x) < 2 && Math.abs(slot[1] - y) < 2);
    slots.push([x, y, Math.max(0, ...under.map((slot) => slot[2] + 1)) + Number(random() < 0.05)]);
  }
  return inReadingOrder(slots);
}

/** A solid block, measured in whole tiles. */
export const block = (width, height, depth) =>
  Array.from({ length: width * height * depth }, (_, tile) => [
    2 * (tile % width),
    2 * (Math.floor(tile / width) % height),
    Math.floor(tile / width / height),
  ]);

export const row = (count) => block(count, 1, 1);

/** One tall stack, and single tiles that stand apart. */
export const stackAndSingles = (height, singles) =>
  inReadingOrder([...block(1, 1, height), ...Array.from({ length: singles }, (_, at) => [4 + 3 * at, 0, 0])]);

export const gameOn = (slots, faces) => startGame({ name: 'Test', slots }, { seed: 1, random: false, faces });

export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
