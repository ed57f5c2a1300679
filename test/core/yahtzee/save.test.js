import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hasPlayMissingFrom, readSave, writeSave } from '../../../core/yahtzee/save.ts';
import stored from '../../components/yahtzee-game/fixtures/saved-game-v1.js';

const { setup, moves } = stored;
const saveWith = (changes) => readSave({ ...stored, ...changes });

it('writes a version 1 save back as it was', () => assert.deepEqual(writeSave(readSave(stored)), stored));

it('tells a later release’s save from a damaged one', () => {
  for (const later of [{ version: 2, setup: 'other' }, { setup: { ...setup, generator: 2 } }])
    assert.throws(() => saveWith(later), { code: 'newerVersion' });
  for (const fault of [
    { version: 0 },
    { moves: [null] },
    { started: -1 },
    { setup: { ...setup, seed: 0.5 } },
  ])
    assert.throws(() => saveWith(fault), { code: 'damaged' });
  assert.throws(() => saveWith({ moves: [{ score: 'ones' }] }), { code: 'rollFirst' });
});

it('knows whether a game has play that another lacks', () => {
  const [whole, earlier, unplayed] = [4, 1, 0].map((count) => saveWith({ moves: moves.slice(0, count) }));
  const otherHold = saveWith({ moves: [...moves.slice(0, 3), { hold: [1] }] });
  const otherDice = saveWith({ setup: { ...setup, seed: 1 } });
  assert.deepEqual(
    [earlier, otherDice, otherHold].map((other) => hasPlayMissingFrom(whole, other)),
    [true, true, false],
  );
  assert.deepEqual(
    [earlier, unplayed].map((save) => hasPlayMissingFrom(save, whole)),
    [false, false],
  );
});
