import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { drawCup, removeCup, setTieResult, updateCup } from '../../../core/league/cups/edits.ts';
import { playOffs } from '../../../core/league/cups/play-offs.ts';
import {
  cupViews,
  isDue,
  legKeyOfTie,
  matchOfTie,
  readyTies,
  resultsSetAside,
  tieName,
} from '../../../core/league/cups/view.ts';
import { setScores } from '../../../core/league/edits/results.ts';
import { fixtureId } from '../../../core/league/fixture-list.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { seededRandom } from '../../../core/random.ts';
import { putRecords } from '../../../core/season/edits/put.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { context, idOf, league, play } from '../season/league.js';
import { drawn, leagueAt } from './schedule.js';

const EVERYONE = league(...Array.from({ length: 128 }, (_, index) => `P${index + 1}`));

function cupOf(size, options = { seeded: true }) {
  const entrants = EVERYONE.players.slice(0, size).map(({ id }) => [id]);
  return drawCup(EVERYONE, { name: 'Cup', of: 'players', entrants, ...options }, context);
}

const viewOf = (season) => cupViews(season)[0];
const seedsOf = (ties) => ties.flatMap(({ sides }) => sides.flatMap((side) => side?.seed ?? []));
const bestSeed = ({ sides }) => Number(sides[0].seed > sides[1].seed);

function enter(season, name, score, options) {
  const tie = viewOf(season)
    .rounds.flat()
    .find((each) => tieName(each) === name);
  return setTieResult(season, tie.id, score && { score }, context, options);
}

/** Writes all the results that are due at once, again and again. */
function playOut(start, winnerOf) {
  let season = start;
  for (let due = readyTies(season); due.length; due = readyTies(season)) {
    const results = due.map((tie) => ({
      id: tie.id,
      cup: tie.cupId,
      sides: tie.sides.map(({ ids }) => ids),
      score: winnerOf(tie) ? [1, 3] : [3, 1],
    }));
    season = putRecords(season, 'ties', results, context);
  }
  return viewOf(season);
}

test('in a seeded cup of 2 to 128 the best meets the worst, and the top seeds have the byes', () => {
  for (let size = 2; size <= 128; size++) {
    const { rounds, winner } = playOut(cupOf(size), bestSeed);
    assert.equal(winner.seed, 1);
    for (const ties of rounds)
      for (const { sides, status } of ties)
        if (status === 'bye') assert.ok(ties === rounds[0] && sides[0].seed <= 2 * ties.length - size);
        else assert.equal(sides[0].seed + sides[1].seed, 2 * ties.length + 1);
  }
});

test('in any cup all but the winner lose once, and only the first round has byes', () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 128 }),
    fc.nat(),
    fc.boolean(),
    (size, lot, seeded) => {
      const random = seededRandom(lot);
      const { rounds, winner } = playOut(cupOf(size, { lot, seeded }), () => random() < 0.5);
      const played = rounds.flat().filter(({ status }) => status === 'played');
      const losers = played.map((tie) => tie.sides[1 - tie.winner].seed);
      assert.equal(new Set([...losers, winner.seed]).size, size);
      assert.equal(losers.length, size - 1);
      assert.equal(new Set(seedsOf(rounds[0])).size, size);
      assert.ok(
        rounds
          .slice(1)
          .flat()
          .every(({ status }) => status === 'played'),
      );
    },
  );
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('groups play all, send on their best, and do not meet again at once', () => {
  const shapes = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 3 }), fc.nat(12));
  const property = fc.property(shapes, ([count, advance, more]) => {
    const size = 3 * count + more;
    const { groups, rounds, winner } = playOut(
      cupOf(size, { seeded: true, groups: { count, advance } }),
      bestSeed,
    );
    for (const { rows } of groups) assert.ok(rows.every(({ played }) => played === rows.length - 1));
    const through = seedsOf(rounds[0]).sort((a, b) => a - b);
    assert.deepEqual(
      through,
      Array.from({ length: count * advance }, (_, index) => index + 1),
    );
    for (const { rows } of groups)
      assert.ok(
        !rounds[0].some(({ sides }) => sides.every((side) => rows.some(({ entrant }) => entrant === side))),
      );
    assert.equal(winner.seed, 1);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test('a fresh draw waits for its round, and is the same on every device', () => {
  const [ours, theirs] = [cupOf(8, {}), cupOf(8, {})];
  assert.equal(mergeSeasons(ours, theirs).report.otherLists, undefined);
  assert.notDeepEqual(seedsOf(readyTies(ours)), seedsOf(readyTies(cupOf(8, { lot: 1 }))));
  const win = (season, { id }) => setTieResult(season, id, { score: [2, 0] }, context);
  const [last, ...others] = readyTies(ours);
  const nearly = others.reduce(win, ours);
  assert.deepEqual(seedsOf(viewOf(nearly).rounds[1]), []);
  const merged = mergeSeasons(nearly, win(theirs, last)).season;
  assert.equal(readyTies(merged).length, 2);
  assert.deepEqual(readyTies(merged), readyTies([last, ...others].reduce(win, theirs)));
});

test('the length grows by round, and a score must fit it', () => {
  const season = cupOf(16, { seeded: true, bestOf: [3, 5, 7] });
  assert.deepEqual(
    viewOf(season).rounds.map(([tie]) => tie.bestOf),
    [3, 3, 5, 7],
  );
  assert.throws(() => enter(season, 'P1 v P16', [3, 1]), { code: 'badTieScore' });
  assert.throws(() => enter(season, 'P1 v P16', [1, 1]), { code: 'tieDrawn' });
});

test('refuses a cup that cannot be played', () => {
  const [a, b, c] = EVERYONE.players.map(({ id }) => id);
  for (const [code, size, options] of [
    ['badEntrantCount', 1],
    ['enteredTwice', 2, { entrants: [[a], [a]] }],
    ['unlikeEntrants', 2, { entrants: [[a, b], [c]] }],
    ['badGroups', 5, { groups: { count: 3, advance: 1 } }],
    ['badBestOf', 4, { bestOf: [4] }],
    ['badRoundDates', 4, { dates: ['2026-10-02', '2026-10-01'] }],
  ])
    assert.throws(() => cupOf(size, options), { code });
});

test('questions a correction that changes who went through, once the next tie is played', () => {
  const semi = enter(cupOf(3), 'P2 v P3', [3, 1]);
  assert.deepEqual(readyTies(enter(semi, 'P2 v P3', [1, 3])).map(tieName), ['P1 v P3']);
  const over = enter(semi, 'P1 v P2', [0, 3]);
  assert.equal(viewOf(enter(over, 'P2 v P3', [3, 2])).winner.name, 'P2');
  for (const score of [[1, 3], null])
    assert.throws(() => enter(over, 'P2 v P3', score), {
      code: 'nextTiePlayed',
      values: { ties: 'P1 v P2' },
    });
  assert.deepEqual(readyTies(enter(over, 'P2 v P3', [1, 3], { confirmed: true })).map(tieName), ['P1 v P3']);

  const merged = mergeSeasons(over, enter(semi, 'P2 v P3', [1, 3])).season;
  assert.equal(viewOf(merged).winner, null);
  assert.equal(resultsSetAside(merged, viewOf(merged)).length, 1);
});

test('two devices that enter one tie give one result, or a conflict', () => {
  const season = cupOf(2);
  const [ours, alike, other] = [
    [3, 1],
    [3, 1],
    [2, 3],
  ].map((score) => enter(season, 'P1 v P2', score));
  const agreed = mergeSeasons(ours, alike);
  assert.equal(agreed.season.ties.length, 1);
  assert.equal(agreed.report.otherLists, undefined);
  assert.equal(mergeSeasons(ours, other).report.otherLists.ties.conflicts.length, 1);
  assert.deepEqual(mergeSeasons(ours, other).season, mergeSeasons(other, ours).season);
  assert.deepEqual(parseSeason(serialiseSeason(ours)), ours);
});

test('copies that each play and correct a cup merge to one, in any order', () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom([3, 1], [0, 3], null)), { maxLength: 8 });
  const step = (season, [choice, score]) => {
    const ties = viewOf(season)
      .rounds.flat()
      .filter(({ matchId }) => matchId);
    return setTieResult(season, ties[choice % ties.length].id, score && { score }, context, {
      confirmed: true,
    });
  };
  const merge = (a, b) => mergeSeasons(a, b).season;
  const property = fc.property(
    fc.boolean(),
    fc.tuple(steps, steps, steps, steps),
    (seeded, [shared, ...own]) => {
      const start = shared.reduce(step, cupOf(6, { seeded }));
      const [a, b, c] = own.map((edits) => edits.reduce(step, start));
      const all = merge(merge(a, b), c);
      assert.deepEqual(merge(c, merge(b, a)), all);
      assert.deepEqual(merge(merge(all, b), merge(a, c)), all);
      assert.deepEqual(merge(a, merge(b, c)), all);
      assert.deepEqual(viewOf(parseSeason(serialiseSeason(all))), viewOf(all));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test('a cup that is removed and drawn again starts clean', () => {
  const over = enter(cupOf(2), 'P1 v P2', [3, 1]);
  const [{ id, name, of, entrants }] = over.cups;
  assert.throws(() => drawCup(over, { name: 'CUP', of, entrants }, context), { code: 'cupExists' });
  const again = drawCup(removeCup(over, id, context), { name, of, entrants, seeded: true }, context);
  assert.ok(isDue(viewOf(again).rounds[0][0]));
});

test('the scorer’s legs decide a pairs tie, and a written score outranks them', () => {
  const people = league('Ann', 'Bob', 'Cy', 'Dee');
  const entrants = [
    ['Ann', 'Bob'],
    ['Cy', 'Dee'],
  ].map((pair) => pair.map((name) => idOf(people, name)));
  const season = drawCup(
    people,
    { name: 'Pairs', of: 'players', entrants, seeded: true, bestOf: [3] },
    context,
  );
  const [tie] = readyTies(season);
  const legs = ['Dee+Cy>Ann+Bob', 'Ann+Bob>Cy+Dee', 'Cy+Dee>Bob+Ann'].map((pairing, leg) => [
    pairing,
    { match: matchOfTie(tie), importKey: legKeyOfTie(tie, leg + 1) },
  ]);
  const begun = play(season, ...legs.slice(0, 2));
  assert.deepEqual(
    readyTies(begun).map(({ status, score }) => [status, score]),
    [['started', [1, 1]]],
  );
  const over = mergeSeasons(begun, play(season, ...legs)).season;
  for (const each of [over, updateCup(over, tie.cupId, { bestOf: [7] }, context)])
    assert.equal(viewOf(each).winner.name, 'Cy & Dee');
  const [[final]] = viewOf(setTieResult(over, tie.id, { score: [2, 0] }, context)).rounds;
  assert.deepEqual([final.winner, final.scoreOfLegs], [0, [1, 2]]);
});

test('play-offs are seeded from the table, and say what is unsettled', () => {
  const scores = new Map([
    [fixtureId('a4', 'a1'), [9, 0]],
    [fixtureId('a3', 'a1'), [5, 4]],
  ]);
  const season = setScores(drawn(leagueAt(['abcde'])), scores, context);
  const { entrants, unplayed, level } = playOffs(season, leagueTables(season)[0], 1, 3);
  assert.deepEqual([entrants.flat(), unplayed], [['a4', 'a3', 'a2'], 18]);
  assert.deepEqual(
    level.map(({ team }) => team),
    ['A2', 'A5'],
  );
});
