import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cricket, isDead } from '../../../../core/darts/cricket/kind.ts';
import { computerCricketThrow, sigmaOfMpr } from '../../../../core/darts/cricket/opponent.ts';
import { cricketTarget } from '../../../../core/darts/cricket/target.ts';
import { STANDARD_CRICKET } from '../../../../core/darts/game-format.ts';
import { scoreCricket } from '../../../../core/darts/index.ts';
import { currentScore, startMatch } from '../../../../core/darts/match.ts';
import { enterVisit, finishDartChoices, isPlainWin, settleWin } from '../../../../core/darts/moves.ts';
import { seededRandom } from '../../../../core/random.ts';
import { fromTwentyDown, playLegs } from './simulate.js';

/** `'T20+S19 - DB'`, where `-` is a visit that scored nothing. */
const visitsOf = (text) => text.split(' ').map((visit) => (visit === '-' ? [] : visit.split('+')));
const score = (text, options) => scoreCricket({ visits: visitsOf(text), ...options });
const ALL_BUT_THE_BULL = 'T20+T19+T18 - T17+T16+T15';

test('marks close a number and then score, but only while an opponent has it open', () => {
  assert.deepEqual(score('T20+D20+S5 T20+T20 T20'), { points: [40, 0], marks: [5, 3], winner: null });
  assert.deepEqual(score('DB+DB+SB').points, [50, 0]);
});

test('closing all seven wins at once, unless behind on points', () => {
  assert.equal(score(`${ALL_BUT_THE_BULL} - DB+SB`).winner, 0);
  const behind = `${ALL_BUT_THE_BULL} DB+DB DB+SB`;
  assert.deepEqual([score(behind).winner, score(`${behind} - S20`).winner], [null, null]);
  assert.equal(score(`${behind} - D20`).winner, 0);
  assert.throws(() => score(`${ALL_BUT_THE_BULL} - DB+SB+S20`), /Visit 5 .* already over/);
  assert.throws(() => scoreCricket({ visits: [['T25']] }), /up to three darts/);
  assert.throws(() => score('-', { sides: 9 }), /1 to 8 sides/);
});

test('in cut-throat the points go to those who have the number open, and can hand a third side the leg', () => {
  const cutThroat = { scoring: 'cutThroat', sides: 3 };
  assert.deepEqual(score('T20 T20+S20 - D20', cutThroat).points, [0, 0, 60]);
  const closedButBehind = 'T20+T19+T18 DB+DB - T17+T16+T15 - - DB+SB -';
  assert.deepEqual(score(closedButBehind, cutThroat), {
    points: [25, 0, 25],
    marks: [21, 4, 0],
    winner: null,
  });
  assert.equal(score(`${closedButBehind} T20+D20`, cutThroat).winner, 0);
});

test('with no score, and alone, marks past the third count for nothing', () => {
  assert.deepEqual(score('T20+T20', { scoring: 'noScore' }), { points: [0, 0], marks: [3, 0], winner: null });
  assert.deepEqual(score('T20+T20 T19+T18+T17 T16+T15+DB SB', { sides: 1 }), {
    points: [0],
    marks: [21],
    winner: 0,
  });
});

test('the darts of the last visit are asked for only if they are not plain', () => {
  const played = (last) =>
    visitsOf(`${ALL_BUT_THE_BULL} - ${last}`).reduce(
      (match, visit) => enterVisit(cricket, match, visit),
      startMatch(
        {
          id: 'm',
          seed: 1,
          season: 's',
          format: STANDARD_CRICKET,
          sides: [{ players: [] }, { players: [] }],
        },
        null,
      ),
    );
  assert.deepEqual(
    [finishDartChoices(cricket, played('DB+SB')), isPlainWin(cricket, played('DB+SB'))],
    [[2, 3], false],
  );
  assert.ok(isPlainWin(cricket, played('DB+miss+SB')));
  assert.deepEqual(currentScore(cricket, settleWin(cricket, played('DB+SB'), 3)).darts, [9, 6]);
  assert.equal(settleWin(cricket, played('DB+SB'), 1).code, 'impossibleFinish');
});

/** Each side is its seven marks and its points: `'3330000 40'`. The first is to throw. */
const positionOf = (sides, scoring = 'standard') => ({
  format: { game: 'cricket', scoring },
  scores: sides.map((side) => ({ marks: [...side.slice(0, 7)].map(Number), points: Number(side.slice(8)) })),
  thrower: 0,
});

test('the coach scores when behind, closes when safe, and suits the bed to the throw', () => {
  const target = (sides, sigma = 15, scoring = undefined) => cricketTarget(positionOf(sides, scoring), sigma);
  assert.equal(target(['0000000 0', '0000000 0']), 'T20');
  assert.equal(target(['0300000 0', '3000000 60']), 'T19');
  assert.equal(target(['0300000 300', '3000000 60']), 'T20');
  assert.equal(target(['3333332 60', '3333300 40']), 'DB');
  assert.equal(target(['3333323 0', '0000000 0'], 15, 'noScore'), 'S15');
  assert.equal(target(['3300000 80', '3000000 0', '0300000 200'], 15, 'cutThroat'), 'T19');
});

test('the computer finishes every kind of leg, and never aims at a dead number', () => {
  const random = seededRandom(3);
  for (const scoring of ['standard', 'cutThroat', 'noScore'])
    for (const sides of [1, 2, 3, 8])
      for (const mpr of [1, 5]) {
        const position = positionOf(Array(sides).fill('0000000 0'), scoring);
        let winner = null;
        for (let dart = 0; winner === null; dart++) {
          assert.ok(dart < 1000 * sides, `${scoring} for ${sides} at ${mpr} does not end`);
          position.thrower = Math.floor(dart / 3) % sides;
          const number = cricketTarget(position, sigmaOfMpr(mpr)).slice(1);
          assert.ok(!isDead(position.scores, number === 'B' ? 6 : 20 - number));
          const landing = computerCricketThrow(position, sigmaOfMpr(mpr), random);
          ({ winner, scores: position.scores } = cricket.playVisit(position, [landing.dart]));
        }
      }
});

test('the computer throws the marks a round that it is set to, and beats closing from 20 down', () => {
  const against = (aim, mpr, legs) =>
    playLegs(
      [cricketTarget, aim].map((each) => ({ aim: each, sigma: sigmaOfMpr(mpr) })),
      legs,
      seededRandom(5),
    );
  for (const setting of [1, 2.2, 4.5]) {
    const { mpr } = against(cricketTarget, setting, 120 * setting);
    assert.ok(Math.abs(mpr - setting) < 0.1, `${mpr} for ${setting}`);
  }
  const { wins } = against(fromTwentyDown, 3, 1500);
  assert.ok(wins > 0.53, `won ${wins}`);
});
