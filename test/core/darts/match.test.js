import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DARTS } from '../../../core/darts/board.ts';
import { checkoutRoutes } from '../../../core/darts/x01/checkouts.ts';
import { STANDARD_FORMAT } from '../../../core/darts/x01/format.ts';
import {
  average,
  coinToss,
  currentLeg,
  nextLeg,
  scoreOf,
  startMatch,
  tally,
  winsOfBestOf,
} from '../../../core/darts/match.ts';
import {
  correctVisit,
  enterVisit,
  rewind,
  settleCheckout,
  settleDud,
  throwDart,
  turnOf,
} from '../../../core/darts/moves.ts';
import { parseMatch } from '../../../core/darts/parse-match.ts';
import { randomBelow, seededRandom } from '../../../core/random.ts';

const SIDES = [{ players: ['a'] }, { players: ['b'] }];
const from = (start, terms, limit = null) =>
  startMatch(
    { id: 'm', season: 's', seed: 1, format: { ...STANDARD_FORMAT, start }, sides: SIDES, ...terms },
    limit,
  );
const enter = (match, ...visits) => visits.reduce(enterVisit, match);
const throwAll = (match, ...darts) => darts.reduce(throwDart, match);
const lastVisit = (match) => scoreOf(match).visits.at(-1);
/** Wins the leg on the board, from 40, for this side. */
const win = (match, side) =>
  settleCheckout(enter(match, ...(turnOf(match).side === side ? [40] : [0, 40])), 1);

test('a correction obeys every rule of an entry', () => {
  const corrected = correctVisit(enter(from(4), 3), 0, 3);
  assert.deepEqual([lastVisit(corrected).bust, lastVisit(corrected).remaining], [true, 4]);
  assert.equal(correctVisit(enter(from(501), 60), 0, 179), 'impossibleTotal');
  assert.equal(correctVisit(enter(from(101), 60, 45), 0, 101), 'legOver');
  assert.equal(correctVisit(win(from(40), 0), 0, 20), 'legOver');
});

test("a correction keeps the other side's darts in hand, and drops its own", () => {
  const match = throwAll(enter(from(501), 60, 45), 'T20');
  assert.deepEqual([correctVisit(match, 1, 41).hand, correctVisit(match, 0, 41).hand], [['T20'], []]);
});

test('two rewinds from the next leg reopen the one before', () => {
  const won = settleCheckout(enter(from(101), 61, 45, 40), 1);
  const match = rewind(rewind(enter(nextLeg(won, null), 60)));
  assert.deepEqual([match.legs.length, currentLeg(match).winner, turnOf(match).side], [1, undefined, 0]);
  assert.deepEqual(scoreOf(match).remaining, [40, 56]);
});

test('in a match the throw alternates whoever won; in single legs the loser starts', () => {
  const secondStarter = (terms) => tally(settleCheckout(enter(from(101, terms), 26, 101), 2)).next;
  assert.deepEqual([secondStarter({ target: { legs: 2, sets: 1 } }), secondStarter()], [1, 0]);
});

test('the first throw of a set alternates by set, and the match ends on its last set', () => {
  let match = from(40, { target: { legs: 2, sets: 2 } });
  for (const side of [0, 0, 1, 0, 1, 0]) match = nextLeg(win(match, side), null);
  assert.deepEqual(
    match.legs.map((leg) => leg.first),
    [0, 1, 1, 0, 1, 0, 1],
  );
  assert.equal(tally(match).winner, undefined);
  const { legs, sets, winner } = tally(win(match, 0));
  assert.deepEqual([legs, sets, winner], [[2, 0], [2, 1], 0]);
});

test('an even best-of is refused', () =>
  assert.deepEqual([1, 2, 3, 5].map(winsOfBestOf), [1, undefined, 2, 3]));

test('a handicap stays with its side when the other starts', () => {
  const match = nextLeg(win(from(40, { sides: [SIDES[0], { ...SIDES[1], start: 60 }] }), 0), null);
  assert.deepEqual([turnOf(match).side, turnOf(match).remaining], [1, 60]);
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
  assert.deepEqual([average(match, 0, match.legs), average(match, 1, match.legs)], [66, null]);
});

test('darts tell how long a checkout took, and a bust from a blank', () => {
  assert.equal(scoreOf(settleCheckout(throwAll(from(40), 'miss', 'S20', 'D10'))).darts[0], 3);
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
  const match = enter(from(501), 60);
  const withLeg = (change) => ({ ...match, legs: [{ ...match.legs[0], ...change }] });
  for (const damaged of [
    null,
    {},
    { ...match, legs: [] },
    { ...match, hand: ['T21'] },
    { ...match, sides: [] },
    { ...match, format: { start: '501' } },
    withLeg({ visits: [179] }),
    withLeg({ first: 2 }),
    withLeg({ winner: 0 }),
  ])
    assert.throws(() => parseMatch(damaged), JSON.stringify(damaged));
});

function checkInvariants(match) {
  const { visits, remaining, darts, winner, dud } = scoreOf(match);
  const { first, dartLimit } = currentLeg(match);
  match.sides.forEach(({ start = match.format.start }, side) => {
    const seat = side ^ first;
    const own = visits.filter((visit) => visit.side === seat);
    assert.equal(
      own.reduce((left, visit) => left - visit.points, start),
      remaining[seat],
    );
    assert.equal(remaining[seat] === 0, winner === seat);
    assert.ok(remaining[seat] >= 0 && (remaining[seat] !== 1 || match.format.out === 'straight'));
    assert.ok(
      darts[seat] <= Math.min(own.length * 3, dartLimit ?? Infinity) && darts[seat] > own.length * 3 - 3,
    );
  });
  assert.ok(
    visits.every(({ bust, points, darts }) => points <= 180 && (!bust || (points === 0 && darts === 3))),
  );
  assert.equal(dud, winner === null && darts[0] === dartLimit && darts[1] === dartLimit);
  assert.ok(match.hand.length < 3 && match.legs.slice(0, -1).every((leg) => leg.winner !== undefined));
}

/** One thing that a chalker might do, right or wrong. */
function randomMove(match, random) {
  const below = (count) => randomBelow(random, count);
  const turn = turnOf(match);
  const { visits, winner } = currentLeg(match);
  const choice = below(20);
  if (choice === 0) return rewind(match);
  if (choice === 1) return parseMatch(JSON.parse(JSON.stringify(match)));
  if (choice === 2 && visits.length) return correctVisit(match, below(visits.length), below(190));
  if (winner !== undefined) return nextLeg(match, currentLeg(match).dartLimit);
  if (!turn)
    return scoreOf(match).dud ? settleDud(match, coinToss(match), true) : settleCheckout(match, 1 + below(3));
  const [route] = checkoutRoutes(turn.remaining, turn.dartsLeft, turn.out);
  if (match.hand.length || choice < 10)
    return throwDart(match, route && below(2) ? route[0] : (DARTS[below(70)] ?? 'miss'));
  const visit = route && below(2) ? turn.remaining : choice === 10 ? 'bust' : below(190);
  const next = enterVisit(match, visit);
  if (typeof next !== 'string') assert.deepEqual(currentLeg(rewind(next)).visits, visits);
  return next;
}

test('thousands of random legs, with rewinds, corrections and reloads, keep the invariants', () => {
  const formats = fc.record({
    start: fc.constantFrom(40, 101, 301, 501),
    in: fc.constantFrom('straight', 'double'),
    out: fc.constantFrom('straight', 'double', 'master'),
  });
  const lineUps = fc.constantFrom(SIDES, [SIDES[0]], [SIDES[0], { ...SIDES[1], start: 170 }]);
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
          if (typeof next !== 'string') match = next;
          checkInvariants(match);
        }
      },
    ),
    { seed: 501, numRuns: 1000 },
  );
});
