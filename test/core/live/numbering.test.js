import assert from 'node:assert/strict';
import { it } from 'node:test';
import { chosenNumber, numberingFor } from '../../../core/live/numbering.ts';

const joining = (device, others, now) => ({ device, ...numberingFor(device, undefined, others, now) });
const numbersOnMeeting = (a, b) => [
  numberingFor(a.device, a, [b], 9000).number,
  numberingFor(b.device, b, [a], 9000).number,
];

it('numbers a new board with the lowest gap', () => {
  assert.equal(joining('a', [], 1000).number, 1);
  assert.equal(joining('a', [{ number: 1 }, { number: 3 }], 1000).number, 2);
});

it('leaves a number with the board that had it first, or with just one of two that joined together', () => {
  assert.deepEqual(numbersOnMeeting(joining('z', [], 1000), joining('a', [], 2000)), [1, 2]);
  assert.deepEqual(numbersOnMeeting(joining('z', [], 1000), joining('a', [], 1000)), [2, 1]);
});

it('gives a number to the board on which it was chosen last', () => {
  const chosen = (device, now) => ({ device, ...chosenNumber(1, now) });
  assert.deepEqual(numbersOnMeeting(joining('a', [], 1000), chosen('z', 2000)), [2, 1]);
  assert.deepEqual(numbersOnMeeting(chosen('a', 1000), chosen('z', 2000)), [2, 1]);
});
