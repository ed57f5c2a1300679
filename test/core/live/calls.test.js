import assert from 'node:assert/strict';
import { it } from 'node:test';
import { callFor, waitingTies } from '../../../core/live/calls.ts';

const tie = (id, a, b, status = 'ready') => ({ id, status, sides: [{ ids: [a] }, { ids: [b] }] });
const idle = (number, called) => ({ number, tie: called, sides: [], matchWinner: null });
const playing = (number, called) => ({ number, tie: called, sides: [{}, {}], matchWinner: null });
const TIES = [tie('ab', 'a', 'b'), tie('ac', 'a', 'c'), tie('cd', 'c', 'd'), tie('ef', 'e', 'f')];

it('calls the first tie whose players are on no other board', () => {
  assert.equal(callFor(idle(1), [], TIES).id, 'ab');
  assert.equal(callFor(idle(2), [idle(1, 'ab')], TIES).id, 'cd');
  assert.equal(callFor(idle(4), [idle(1, 'ab'), playing(2, 'cd'), idle(3, 'ef')], TIES), undefined);
  assert.deepEqual(
    waitingTies(TIES, [idle(1, 'ab'), playing(2, 'cd')]).map(({ id }) => id),
    ['ac', 'ef'],
  );
});

it('keeps a call when an earlier tie comes free, and moves on when its tie is over', () => {
  assert.equal(callFor(idle(2, 'ef'), [], TIES).id, 'ef');
  assert.equal(callFor(idle(1, 'ab'), [], TIES.slice(1)).id, 'ac');
});

it('leaves a tie that two have called to the lower board, or to the one that has begun', () => {
  assert.equal(callFor(idle(1, 'ab'), [idle(2, 'ab')], TIES).id, 'ab');
  assert.equal(callFor(idle(2, 'ab'), [idle(1, 'ab')], TIES).id, 'cd');
  assert.equal(callFor(idle(1, 'ab'), [playing(2, 'ab')], TIES).id, 'cd');
  assert.equal(callFor(idle(1, 'ab'), [{ ...playing(2, 'ab'), matchWinner: 0 }], TIES).id, 'ab');
});

it('does not call the players of a tie that is under way on a board that has been cut off', () => {
  assert.equal(callFor(idle(2), [], [tie('ab', 'a', 'b', 'started'), ...TIES.slice(1)]).id, 'cd');
});
