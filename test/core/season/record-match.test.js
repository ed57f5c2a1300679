import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextLeg, startMatch } from '../../../core/darts/match.ts';
import { enterVisit, rewind, settleWin } from '../../../core/darts/moves.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import { seededRandom } from '../../../core/random.ts';
import { removeGames } from '../../../core/season/edits/games.ts';
import { createSeason, liveGames } from '../../../core/season/index.ts';
import { dartLimitOf } from '../../../core/season/match-terms.ts';
import { isRecordedTwice, recordMatch, withLegId } from '../../../core/season/record-match.ts';

const context = { now: '2025-08-24T19:03', random: seededRandom(1) };
const format = { start: 101, in: 'straight', out: 'double' };
const empty = createSeason('Made up', context, { players: ['Ann', 'Bob', 'Cy'], format, dartLimit: 51 });
const [ann, bob, cy] = empty.players.map(({ id }) => ({ players: [id] }));
const terms = {
  id: 'match',
  seed: 1,
  season: 'key',
  format,
  sides: [ann, bob],
  target: { legs: 2, sets: 1 },
};

const withId = (match) => withLegId(x01, match, context.random);
const enter = (match, ...visits) =>
  visits.reduce((before, visit) => withId(enterVisit(x01, before, visit)), match);
const finish = (match, ...visits) => withId(settleWin(x01, enter(match, ...visits), 2));
const record = (season, ...matches) =>
  matches.reduce((before, match) => recordMatch(x01, before, match, context), season);
const begun = enter(startMatch(terms, 51), 61);

test('each settled leg is recorded once, with its visits by side whoever threw first', () => {
  const match = enter(nextLeg(finish(nextLeg(finish(begun, 1, 40), 51), 101), 51), 26);
  const season = record(empty, match);
  assert.deepEqual(
    liveGames(season).map(({ first, winner, sides }) => [first, winner, sides.map((side) => side.visits)]),
    [
      [0, 0, [[61, 40], [1]]],
      [1, 1, [[], [101]]],
    ],
  );
  assert.equal(record(season, match), season);
});

test('a deleted leg stays deleted, and a reopened one leaves until it is finished again', () => {
  const match = finish(begun, 1, 40);
  const season = record(empty, match);
  assert.deepEqual(liveGames(record(removeGames(season, [match.legs[0].id], context), match)), []);
  const reopened = rewind(x01, match);
  assert.deepEqual(liveGames(record(season, reopened)), []);
  assert.equal(liveGames(record(season, reopened, finish(reopened, 40))).length, 1);
});

test('one leg finished twice is one game if alike, and two if not', () => {
  const [match, alike, unlike] = [finish(begun, 1, 40), finish(begun, 1, 40), finish(begun, 101)];
  const { id } = match.legs[0];
  assert.deepEqual(
    [isRecordedTwice(record(empty, match, alike), id), isRecordedTwice(record(empty, match, unlike), id)],
    [false, true],
  );
});

test("the dart limit binds only level singles in the season's format", () => {
  const limits = [
    {},
    { format: { ...format, start: 301 } },
    { sides: [ann] },
    { sides: [ann, bob, cy] },
    { sides: [ann, { ...bob, start: 40 }] },
    { sides: [ann, { players: [...bob.players, ...cy.players] }] },
  ].map((change) => dartLimitOf(empty, { ...terms, ...change }));
  assert.deepEqual(limits, [51, null, null, null, null, null]);
});
