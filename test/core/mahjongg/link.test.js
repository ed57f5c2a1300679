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
