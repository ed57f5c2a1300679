import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { hashOf, isDealLink, readLink } from '../../../core/mahjongg/link.ts';
import { gameOn, row } from './boards.js';

test('a released link gives its deal', () => {
  const request = readLink('#mahjongg=turtle&deal=1988&level=hard&v=1');
  assert.deepEqual(request, { layout: layouts.turtle, seed: 1988, random: false });
  assert.equal(readLink('#mahjongg=kite&deal=0&level=random&v=1').random, true);
});

test('a layout that is not ours travels whole', () => {
  const game = gameOn(row(4), [0, 1, 1, 0]);
  assert.deepEqual(readLink(hashOf(game)).layout, game.layout);
});

test('the page’s own anchors are no links', () => {
  assert.deepEqual(['', '#mahjongg', '#rules', '#mahjongg=kite'].map(isDealLink), [
    false,
    false,
    false,
    true,
  ]);
});

test('a link that is cut short, later or endless is refused', () => {
  for (const rest of [
    'kite&deal=9',
    'kite&deal=9&v=2',
    'kite&deal=-1&v=1',
    'constructor&deal=9&v=1',
    'x&deal=9&v=1&slots=0.0.0_2.0',
    `${'x'.repeat(20_000)}&deal=9&v=1&slots=0.0.0_2.0.0`,
  ])
    assert.throws(() => readLink(`#mahjongg=${rest}`), { code: 'badLink' });
});

test('a link with its own layout is refused wherever it is cut, or if tiles are missing from it', () => {
  const hash = hashOf(gameOn(row(8), [0, 1, 2, 3, 3, 2, 1, 0]));
  for (let length = 0; length < hash.length; length++)
    assert.throws(() => readLink(hash.slice(0, length)), { code: 'badLink' });
  assert.throws(() => readLink(hash.replace('_12.0.0_14.0.0', '')), { code: 'badLink' });
});

test('a released link with its own layout opens', () => {
  const { layout } = readLink('#mahjongg=Mine&deal=9&level=easy&v=1&slots=0.0.0_2.0.0');
  assert.deepEqual(layout, { name: 'Mine', slots: row(2) });
});

test('links of version 1 open: one that counts its tiles, and a puzzle’s', () => {
  assert.deepEqual(readLink('#mahjongg=My+two&deal=9&level=&tiles=2&slots=0.0.0_2.0.0&v=1'), {
    layout: { name: 'My two', slots: row(2) },
    seed: 9,
    random: false,
  });
  assert.deepEqual(readLink('#mahjongg=puzzle&deal=20261224&level=&v=1'), { puzzle: 20261224 });
});

test('a puzzle travels as its number, and the daily link gives the day’s deal', () => {
  assert.deepEqual(readLink(hashOf({ ...gameOn(row(2), [0, 0]), puzzle: true })), { puzzle: 1 });
  assert.deepEqual(readLink('#mahjongg=daily', 20261225), {
    layout: layouts.bonsai,
    seed: 20261225,
    random: false,
  });
});
