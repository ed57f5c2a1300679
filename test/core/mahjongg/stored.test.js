import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { boardOf, positionOf, redo, takePair, undo, withReshuffle } from '../../../core/mahjongg/game.ts';
import { layouts } from '../../../core/mahjongg/layouts.ts';
import { readSave, toSave } from '../../../core/mahjongg/save.ts';
import {
  joinStatistics,
  NO_STATISTICS,
  readStatistics,
  recordOf,
  resultOf,
  withResult,
} from '../../../core/mahjongg/statistics.ts';
import { block, gameOn, row } from './boards.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));

test('a version 1 save opens, with its undone move', () => {
  const game = readSave(fixture('save-v1'));
  assert.deepEqual(
    [game.layout.name, game.deal.seed, game.elapsedMs, game.helped],
    ['Pebble', 7, 41500, true],
  );
  assert.deepEqual([positionOf(game).left, positionOf(redo(game)).left], [28, 26]);
  assert.deepEqual(toSave(game), fixture('save-v1'));
});

test('undo after a reshuffle and a reload gives the very board from before it', () => {
  const stuck = takePair(gameOn(row(6), [2, 0, 1, 0, 1, 2]), 0, 5);
  const saved = JSON.stringify(toSave(withReshuffle(stuck, [null, 1, 0, 0, 1, null])));
  assert.deepEqual(boardOf(undo(readSave(JSON.parse(saved)))), boardOf(stuck));
});

test('other data and later versions are told apart', () => {
  for (const other of [undefined, null, 3, 'text', [], { version: 1 }])
    assert.throws(() => readSave(other), { code: 'notASave' });
  assert.throws(() => readSave({ ...fixture('save-v1'), version: 2 }), { code: 'newerVersion' });
});

for (const [fault, damage] of Object.entries({
  'no layout': (save) => delete save.layout,
  'no version': (save) => delete save.version,
  'overlapping tiles': (save) => (save.layout.slots[1] = save.layout.slots[0]),
  'a place as text': (save) => (save.layout.slots[0][0] = '2'),
  'a missing tile': (save) => save.deal.faces.pop(),
  'an unknown face': (save) => (save.deal.faces[0] = 42),
  'a tile with no match': (save) =>
    Object.assign(save, { moves: [], played: 0 }).deal.faces.fill(40, 0, 1).fill(0, 1),
  'a pair taken twice': (save) => (save.moves[1] = save.moves[0]),
  'a pair as text': (save) => (save.moves[0].pair = save.moves[0].pair.map(String)),
  'a reshuffle that brings tiles back': (save) => (save.moves[3].reshuffle = save.deal.faces),
  'a move that is nothing': (save) => (save.moves[5] = null),
  'more moves played than made': (save) => (save.played = 7),
  'endless moves': (save) => save.moves.push(...Array(5000).fill(save.moves[3])),
  'a negative time': (save) => (save.elapsedMs = -1),
}))
  test(`a save with ${fault} is damaged`, () => {
    const save = fixture('save-v1');
    damage(save);
    assert.throws(() => readSave(save), { code: 'damaged' });
  });

const fresh = gameOn(row(4), [0, 1, 1, 0]);
const halfway = takePair(fresh, 0, 3);
const won = (elapsedMs, helped = false) => ({ ...takePair(halfway, 1, 2), elapsedMs, helped });
const after = (...games) => games.map(resultOf).reduce(withResult, NO_STATISTICS);

test('statistics count games, wins and streaks', () => {
  const record = recordOf(after(won(90), won(70), halfway, won(80)), fresh.layout);
  assert.deepEqual([record.played, record.won, record.bestMs, record.fewestLeft], [4, 3, 70, 0]);
  assert.deepEqual([record.streak, record.bestStreak], [1, 2]);
});

test('a game given up sets the fewest tiles left, but no time', () => {
  const record = recordOf(after(halfway, fresh), fresh.layout);
  assert.deepEqual([record.fewestLeft, record.bestMs, record.streak], [2, null, 0]);
});

test('a helped game never takes the place of an unhelped best', () => {
  const record = recordOf(after(won(90), won(10, true)), fresh.layout);
  assert.deepEqual([record.won, record.wonHelped, record.bestMs, record.bestHelpedMs], [2, 1, 90, 10]);
  assert.equal(recordOf(after(halfway, won(10, true)), fresh.layout).fewestLeft, 2);
});

test('two layouts of one name keep their own figures', () => {
  const { records } = after(fresh, gameOn(block(2, 2, 1), [0, 0, 1, 1]), fresh);
  assert.deepEqual(
    records.map(({ played }) => played),
    [2, 1],
  );
});

test('two copies of the statistics join without counting a game twice', () => {
  const other = gameOn(block(2, 2, 1), [0, 0, 1, 1]);
  const [older, newer] = [after(won(50), other), after(won(90), halfway)];
  const joined = joinStatistics(newer, older);
  const { played, bestMs } = recordOf(joined, fresh.layout);
  assert.deepEqual([played, bestMs, recordOf(joined, other.layout).played], [2, 50, 1]);
  assert.deepEqual(joinStatistics(joined, older), joined);
});

test('version 1 statistics open', () => {
  const record = recordOf(readStatistics(fixture('statistics-v1')), layouts.pebble);
  assert.deepEqual(
    [record.played, record.wonHelped, record.bestHelpedMs, record.fewestLeft],
    [2, 1, 95000, 30],
  );
});

test('nothing stored is no statistics yet, and damaged ones are refused', () => {
  assert.equal(readStatistics(undefined), NO_STATISTICS);
  const [record] = fixture('statistics-v1').records;
  for (const records of [undefined, [null], [{ ...record, played: '2' }], [{ ...record, won: null }]])
    assert.throws(() => readStatistics({ version: 1, records }), { code: 'damaged' });
  assert.throws(() => readStatistics({ version: 2, records: [] }), { code: 'newerVersion' });
});
