import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parse } from 'valibot';
import { DARTS } from '../../../core/darts/board.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { STANDARD_FORMAT } from '../../../core/darts/x01/format.ts';
import {
  average,
  coinToss,
  currentLeg,
  currentScore,
  nextLeg,
  nextPlayer,
  rematch,
  startMatch,
  tally,
} from '../../../core/darts/match.ts';
import * as moves from '../../../core/darts/moves.ts';
import { matchSchema, toStoredMatch } from '../../../core/darts/stored-match.ts';
import { x01 } from '../../../core/darts/x01/kind.ts';
import { chalked } from '../../../core/darts/x01/score-leg.ts';
import { turnOf } from '../../../core/darts/x01/turn.ts';
import { Refusal } from '../../../core/refusal.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';

const enterVisit = (match, visit) => moves.enterVisit(x01, match, visit);
const throwDart = (match, dart) => moves.throwDart(x01, match, dart);
const correctVisit = (match, index, visit) => moves.correctVisit(x01, match, index, visit);
const settleWin = (match, darts) => moves.settleWin(x01, match, darts);
const rewind = (match) => moves.rewind(x01, match);
const { settleDud } = moves;
const scoreOf = (match) => currentScore(x01, match);
const remainingOf = (match) => scoreOf(match).scores.map((score) => score.remaining);
const parseMatch = (stored) => parse(matchSchema(x01), stored);

const SIDES = [{ players: ['a'] }, { players: ['b'] }];
const from = (start, terms, limit = null) =>
  startMatch(
    { id: 'm', season: 's', seed: 1, format: { ...STANDARD_FORMAT, start }, sides: SIDES, ...terms },
    limit,
  );
const enter = (match, ...visits) => visits.reduce(enterVisit, match);
const throwAll = (match, ...darts) => darts.reduce(throwDart, match);
const lastVisit = (match) => chalked(scoreOf(match).visits.at(-1));
/** Wins the leg on the board, from 40, for this side. */
const win = (match, side) => settleWin(enter(match, ...(turnOf(match).side === side ? [40] : [0, 40])), 1);

test('a correction obeys every rule of an entry', () => {
  const corrected = correctVisit(enter(from(4), 3), 0, 3);
  assert.deepEqual([lastVisit(corrected).bust, lastVisit(corrected).remaining], [true, 4]);
  assert.equal(correctVisit(enter(from(501), 60), 0, 179).code, 'impossibleTotal');
  assert.equal(correctVisit(enter(from(101), 60, 45), 0, 101).code, 'legOver');
  assert.equal(correctVisit(win(from(40), 0), 0, 20).code, 'legOver');
});

test("a correction keeps the other side's darts in hand, and drops its own", () => {
  const match = throwAll(enter(from(501), 60, 45), 'T20');
  assert.deepEqual(
    [correctVisit(match, 1, 41).visitSoFar, correctVisit(match, 0, 41).visitSoFar],
    [['T20'], []],
  );
});

test('two rewinds from the next leg reopen the one before', () => {
  const won = settleWin(enter(from(101), 61, 45, 40), 1);
  const match = rewind(rewind(enter(nextLeg(won, null), 60)));
  assert.deepEqual([match.legs.length, currentLeg(match).winner, turnOf(match).side], [1, undefined, 0]);
  assert.deepEqual(remainingOf(match), [40, 56]);
});

test('in a match the throw alternates whoever won; in single legs the loser starts', () => {
  const secondStarter = (terms) =>
    currentLeg(nextLeg(settleWin(enter(from(101, terms), 26, 101), 2), null)).first;
  assert.deepEqual([secondStarter({ target: { legs: 2, sets: 1 } }), secondStarter()], [1, 0]);
});

test('the first throw of a set alternates by set, and the match ends on its last set', () => {
  let match = from(40, { target: { legs: 2, sets: 2 } });
  for (const side of [0, 0, 1, 0, 1, 0]) match = nextLeg(win(match, side), null);
  assert.deepEqual(
    match.legs.map((leg) => leg.first),
    [0, 1, 1, 0, 1, 0, 1],
  );
  assert.equal(tally(match).winner, null);
  const { legs, sets, winner } = tally(win(match, 0));
  assert.deepEqual([legs, sets, winner], [[2, 0], [2, 1], 0]);
});

test('a handicap stays with its side when the other starts', () => {
  const match = nextLeg(win(from(40, { sides: [SIDES[0], { ...SIDES[1], start: 60 }] }), 0), null);
  assert.deepEqual([turnOf(match).side, turnOf(match).remaining], [1, 60]);
});

test('up to four partners take turns, whichever side began', () => {
  const sides = [{ players: [...'abcd'] }, { players: [...'xyz'] }];
  let match = nextLeg(win(from(40, { sides }), 0), null);
  let order = '';
  for (let visit = 0; visit < 10; visit++) {
    order += nextPlayer(x01, match, turnOf(match).side);
    match = enterVisit(match, 0);
  }
  assert.equal(order, 'xaybzcxdya');
});

test('the winner of a match throws last in the next', () => {
  const after = (side) => rematch(win(from(40, { target: { legs: 1 } }), side)).sides;
  assert.deepEqual([after(0), after(1)], [SIDES.toReversed(), SIDES]);
});

test("a rewind goes back past the computer's darts", () => {
  const sides = [SIDES[0], { players: [], computer: { name: 'Computer', sigma: 20 } }];
  const match = rewind(throwAll(enter(from(501, { sides }), 60, 45, 100), 'T20'));
  assert.deepEqual([currentLeg(match).visits, match.visitSoFar], [[60, 45], []]);
});

test('the checkout follows the darts in hand', () => {
  const routesAfter = (...darts) => {
    const { remaining, dartsLeft } = turnOf(throwAll(from(121), ...darts));
    return checkoutRoutes(remaining, dartsLeft);
  };
  assert.deepEqual([routesAfter('S20'), routesAfter('S20', 'miss')], [[['T17', 'DB']], []]);
});

test('a visit ended early counts, and a later bust returns to it', () => {
  const match = throwAll(enter(from(101), ['S20'], 0), 'T20', 'T20');
  assert.deepEqual(
    [lastVisit(match).bust, lastVisit(match).remaining, scoreOf(match).darts[0]],
    [true, 81, 6],
  );
});

test('T20, S5, S1 average 66', () => {
  const match = throwAll(from(501), 'T20', 'S5', 'S1');
  assert.deepEqual([average(x01, match, 0, match.legs), average(x01, match, 1, match.legs)], [66, null]);
});

test('darts tell how long a checkout took, and a bust from a blank', () => {
  assert.equal(scoreOf(settleWin(throwAll(from(40), 'miss', 'S20', 'D10'))).darts[0], 3);
  const isBust = (start, ...darts) => lastVisit(throwAll(from(start), ...darts)).bust;
  assert.deepEqual(
    [isBust(40, 'T20'), isBust(40, 'miss', 'miss', 'miss'), isBust(40, 'S20', 'S20'), isBust(10, 'S20')],
    [true, false, true, true],
  );
});

test('the coin is fair, and the same after a rewind', () => {
  const tails = Array.from({ length: 1000 }, (_, seed) => coinToss(from(501, { seed }))).filter(
    Boolean,
  ).length;
  assert.ok(tails > 450 && tails < 550, `${tails}`);
  const dud = enter(from(501, {}, 9), 1, 1, 1, 1, 1, 1);
  assert.equal(coinToss(enter(rewind(settleDud(dud, 0, true)), 2)), coinToss(dud));
});

test('a damaged match is refused', () => {
  const match = toStoredMatch(enter(from(501), 60));
  assert.deepEqual(remainingOf(parseMatch(match)), [441, 501]);
  const withLeg = (change) => ({ ...match, legs: [{ ...match.legs[0], ...change }] });
  for (const damaged of [
    null,
    {},
    { ...match, legs: [] },
    { ...match, hand: ['T21'] },
    { ...match, sides: [] },
    { ...match, sides: Array(9).fill(SIDES[0]) },
    { ...match, sides: [{ players: [...'abcde'] }] },
    { ...match, format: { start: '501' } },
    withLeg({ visits: [179] }),
    withLeg({ first: 2 }),
    withLeg({ winner: 0 }),
  ])
    assert.throws(() => parseMatch(damaged), JSON.stringify(damaged));
});

function checkInvariants(match) {
  const { visits, darts, winner, dud } = scoreOf(match);
  const remaining = remainingOf(match);
  const { dartLimit } = currentLeg(match);
  match.sides.forEach(({ start = match.format.start }, side) => {
    const own = visits.filter((visit) => visit.side === side);
    assert.equal(
      own.reduce((left, visit) => left - visit.points, start),
      remaining[side],
    );
    assert.equal(remaining[side] === 0, winner === side);
    assert.ok(remaining[side] >= 0 && (remaining[side] !== 1 || match.format.out === 'straight'));
    assert.ok(
      darts[side] <= Math.min(own.length * 3, dartLimit ?? Infinity) && darts[side] > own.length * 3 - 3,
    );
  });
  assert.ok(
    visits.every(({ bust, points, darts }) => points <= 180 && (!bust || (points === 0 && darts === 3))),
  );
  assert.equal(dud, winner === null && darts.every((thrown) => thrown === dartLimit));
  assert.ok(match.visitSoFar.length < 3 && match.legs.slice(0, -1).every((leg) => leg.winner !== undefined));
}

/** One thing that a chalker might do, right or wrong. */
function randomMove(match, random) {
  const below = (count) => randomBelow(random, count);
  const turn = turnOf(match);
  const { visits, winner } = currentLeg(match);
  const choice = below(20);
  if (choice === 0) return rewind(match);
  if (choice === 1) return parseMatch(JSON.parse(JSON.stringify(toStoredMatch(match))));
  if (choice === 2 && visits.length) return correctVisit(match, below(visits.length), below(190));
  if (winner !== undefined) return nextLeg(match, currentLeg(match).dartLimit);
  if (!turn)
    return scoreOf(match).dud ? settleDud(match, coinToss(match), true) : settleWin(match, 1 + below(3));
  const [route] = checkoutRoutes(turn.remaining, turn.dartsLeft, turn.out);
  if (match.visitSoFar.length || choice < 10)
    return throwDart(match, route && below(2) ? route[0] : (DARTS[below(70)] ?? 'miss'));
  const visit = route && below(2) ? turn.remaining : choice === 10 ? 'bust' : below(190);
  const next = enterVisit(match, visit);
  if (!(next instanceof Refusal)) assert.deepEqual(currentLeg(rewind(next)).visits, visits);
  return next;
}

test('thousands of random legs, with rewinds, corrections and reloads, keep the invariants', () => {
  const formats = fc.record({
    start: fc.constantFrom(40, 101, 301, 501),
    in: fc.constantFrom('straight', 'double'),
    out: fc.constantFrom('straight', 'double', 'master'),
  });
  const lineUps = fc.constantFrom(
    SIDES,
    [SIDES[0]],
    [SIDES[0], { ...SIDES[1], start: 170 }],
    [...SIDES, { players: ['c', 'd'] }],
  );
  fc.assert(
    fc.property(
      formats,
      lineUps,
      fc.constantFrom(null, 9, 21, 99),
      fc.nat(),
      (format, sides, limit, seed) => {
        const random = seededRandom(seed);
        let match = from(0, { format, sides, seed }, sides.length > 1 ? limit : null);
        while (match.legs.length <= 3) {
          const next = randomMove(match, random);
          if (!(next instanceof Refusal)) match = next;
          checkInvariants(match);
        }
      },
    ),
    { seed: 501, numRuns: 1000 },
  );
});
