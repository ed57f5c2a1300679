// A match knows nothing of x01: it plays this made-up game as well.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import {
  average,
  currentLeg,
  currentScore,
  isUnfinished,
  nextLeg,
  startMatch,
  tally,
} from '../../../core/darts/match.ts';
import {
  correctVisit,
  enterVisit,
  isPlainWin,
  rewind,
  settleWin,
  throwDart,
} from '../../../core/darts/moves.ts';
import { matchSchema, toStoredMatch } from '../../../core/darts/stored-match.ts';
import { Refusal } from '../../../core/refusal.ts';

/** Each bull takes a life from the side on the right, and the first side with none left gives the leg to the next. */
const lives = {
  formatSchema: v.object({ lives: v.number() }),
  startingScore: (format, handicap) => handicap ?? format.lives,
  playVisit({ scores, thrower }, visit) {
    if (!Array.isArray(visit)) return new Refusal('notAVisit');
    const victim = (thrower + 1) % scores.length;
    const points = visit.filter((dart) => dart === 'DB').length;
    const left = scores[victim] - points;
    const winner = left > 0 ? null : (victim + 1) % scores.length;
    const darts = winner === null ? 3 : visit.length;
    return { scores: scores.with(victim, left), points, darts, bust: false, winner };
  },
};

const start = (sideCount, target) => {
  const sides = Array.from({ length: sideCount }, (_, side) => ({ players: [`player ${side}`] }));
  return startMatch({ id: 'm', seed: 1, season: 's', format: { lives: 2 }, sides, target }, null);
};
const throwAll = (match, ...darts) => darts.reduce((before, dart) => throwDart(lives, before, dart), match);

/** Plays the leg on the board, or else the next, so that this side wins it. */
function win(match, side) {
  let leg = currentLeg(match).winner === undefined ? match : nextLeg(match, null);
  while ((currentScore(lives, leg).thrower + 2) % leg.sides.length !== side) leg = enterVisit(lives, leg, []);
  return settleWin(lives, throwAll(leg, 'DB', 'DB'));
}

test("three sides take turns, a dart changes another's score, and the winner need not be the thrower", () => {
  const match = throwAll(start(3), 'DB', 'S1', 'S1', 'S1', 'DB', 'S1');
  const { scores, thrower } = currentScore(lives, match);
  assert.deepEqual([scores, thrower, average(lives, match, 1, match.legs)], [[2, 1, 1], 2, 1]);
  const won = throwAll(match, 'DB', 'DB');
  assert.deepEqual([isPlainWin(lives, won), currentLeg(settleWin(lives, won)).winner], [true, 1]);
  assert.equal(throwDart(lives, won, 'S1').code, 'legOver');
});

test("the kind's refusals, corrections, rewinds and reloads all work", () => {
  const match = throwAll(start(3), 'DB', 'S1', 'S1', 'S5');
  assert.equal(enterVisit(lives, match, 60).code, 'notAVisit');
  const corrected = correctVisit(lives, match, 0, []);
  assert.deepEqual([currentScore(lives, corrected).scores, corrected.visitSoFar], [[2, 2, 2], ['S5']]);
  assert.deepEqual(rewind(lives, rewind(lives, match)).legs[0].visits, []);
  const reloaded = v.parse(matchSchema(lives), JSON.parse(JSON.stringify(toStoredMatch(match))));
  assert.deepEqual([currentScore(lives, reloaded).scores, reloaded.visitSoFar], [[2, 1, 2], ['S5']]);
});

test('the first throw goes round three sides, until one has its legs', () => {
  const match = [2, 0, 1, 2].reduce(win, start(3, { legs: 2 }));
  assert.deepEqual(
    match.legs.map((leg) => leg.first),
    [0, 1, 2, 0],
  );
  assert.deepEqual([tally(match).legs, tally(match).winner], [[1, 1, 2], 2]);
});

test('a match of all its legs goes on past a lead, and can be drawn', () => {
  const match = [0, 0, 7].reduce(win, start(8, { allLegs: 4 }));
  assert.deepEqual([isUnfinished(match), tally(match).winner], [true, null]);
  assert.deepEqual([isUnfinished(win(match, 7)), tally(win(match, 7)).winner], [false, null]);
  assert.equal(tally(win(match, 3)).winner, 0);
});
