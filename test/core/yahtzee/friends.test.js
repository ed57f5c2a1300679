import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { dailyStreak, dayOf } from '../../../core/yahtzee/daily.ts';
import { cardAt, playMoves } from '../../../core/yahtzee/game.ts';
import { readHistory, resultsOf } from '../../../core/yahtzee/history.ts';
import { solve } from '../../../core/yahtzee/index.ts';
import { challengeHash, readLink, setupForLink } from '../../../core/yahtzee/link.ts';
import { readSave, writeSave } from '../../../core/yahtzee/save.ts';
import { readPlayers } from '../../../core/yahtzee/setup.ts';
import { figuresOf, headToHeadsOf } from '../../../core/yahtzee/statistics.ts';
import { playOut, setupOf } from './games.js';

const strategy = solve('classic');
const game = playOut(setupOf({ seed: 9, players: readPlayers('Ann,Bob,Robo:champion') }), strategy);
const fixture = JSON.parse(readFileSync(new URL('fixtures/challenge-v1.json', import.meta.url), 'utf8'));

it('gives a friend the dice of whichever seat sent the challenge', () => {
  for (const seat of [0, 1, 2]) {
    const link = readLink(challengeHash(game, seat, 'Zoë & <b>.#', true));
    const { game: sent, helped } = link.challenge;
    assert.deepEqual(
      [cardAt(sent, 0), sent.setup.players, helped],
      [cardAt(game, seat), [{ name: 'Zoë & <b>.#' }], true],
    );
    assert.deepEqual(playMoves(setupForLink(setupOf(), link), sent.moves).turns, sent.turns);
  }
});

it('refuses a challenge that is cut short or of a later version', () => {
  const hash = challengeHash(game, 0, 'Ann', false);
  for (let length = hash.indexOf('&') + 1; length < hash.length; length++)
    assert.throws(() => readLink(hash.slice(0, length)), { code: 'badLink' });
  assert.throws(() => readLink(hash.replace('v=1', 'v=2')), { code: 'badLink' });
});

it('opens a version 1 challenge, and the save and the history that go with it', () => {
  assert.equal(cardAt(readLink(fixture.save.challenge).challenge.game, 0).total, fixture.score);
  assert.deepEqual(writeSave(readSave(fixture.save)), fixture.save);
  assert.deepEqual(readHistory(fixture.history), fixture.history);
});

it('knows the day’s game by its seed', () => {
  assert.deepEqual(dayOf(setupOf({ seed: 20261225 })), new Date(2026, 11, 25));
  for (const other of [
    { seed: 20260230 },
    { seed: 7 },
    { seed: 20261225, source: 'random' },
    { seed: 20261225, diceSeat: 1 },
  ])
    assert.equal(dayOf(setupOf(other)), undefined);
});

it('counts a streak of days’ games that were one’s own and played on their day', () => {
  const played = (seed, day, more) => ({
    id: `1-${seed}-0`,
    started: +new Date(2027, 0, day, 9),
    source: 'fixed',
    name: 'Ann',
    ...more,
  });
  const results = [played(20261229, -2), played(20261231, 0), played(20270101, 1), played(20261230, 1)];
  assert.deepEqual(
    [1, 2, 3].map((day) => dailyStreak(results, new Date(2027, 0, day))),
    [2, 2, 0],
  );
  assert.equal(dailyStreak([...results, played(20270102, 2, { imported: {} })], new Date(2027, 0, 2)), 2);
});

it('gives each player’s figures, leaving games that did not record the bonus out of its rate', () => {
  const results = [
    { score: 200 },
    { score: 250, bonus: true, yahtzees: 0 },
    { score: 150, bonus: false, yahtzees: 0 },
  ];
  assert.deepEqual(figuresOf(results.map((result) => ({ ...result, name: 'Ann' }))), [
    { name: 'Ann', games: 3, average: 200, best: 250, bonusRate: 0.5, yahtzeeRate: 0 },
  ]);
});

it('keeps a record against people and against each level', () => {
  const [ann, bob, robo] = [0, 1, 2].map((seat) => cardAt(game, seat).total);
  const results = [1, 2].flatMap((started) => [
    ...resultsOf({ game, notes: { started, helped: false } }).values(),
  ]);
  const record = (rival, theirs) => ({
    name: 'Ann',
    rival,
    won: 2 * (ann > theirs),
    drawn: 0,
    lost: 2 * (ann < theirs),
  });
  assert.deepEqual(
    headToHeadsOf(results).filter(({ name }) => name === 'Ann'),
    [record({ name: 'Bob' }, bob), record({ name: '', level: 'champion' }, robo)],
  );
});
