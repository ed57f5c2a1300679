// Three copies of one season are edited and merged at random, in one minute on one machine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { seededRandom } from '../../../core/random.ts';
import { addGames, removeGames, restoreGames } from '../../../core/season/edits/games.ts';
import { liveGames } from '../../../core/season/live-games.ts';
import { mergeSeasons } from '../../../core/season/merge/merge.ts';
import { applyChanges, changesBetween } from '../../../core/season/patch.ts';
import { differenceOf } from '../../../core/season/difference.ts';
import { takeBack } from '../../../core/season/undo.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import * as players from '../../../core/season/edits/players.ts';
import { Refusal } from '../../../core/season/refusal.ts';
import { correctResult, gameFromResult } from '../../../core/season/edits/result.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { revertTo } from '../../../core/season/edits/revert.ts';
import { LISTS, listsOf } from '../../../core/season/lists.ts';
import { leagueTables } from '../../../core/league/table.ts';
import { LEAGUE_EDITS } from '../league/random-edits.js';
import { league, play } from './league.js';

const NAMES = ['Ann', 'ann ', 'Dee', 'DEE', 'Eve', 'Fay', 'Gus'];
const base = play(league(), 'Ann>Bob', 'Bob>Cy');
const merge = (a, b) => mergeSeasons(a, b).season;
const pick = (list, number) => list[number % list.length];
const player = (season, number) => pick(season.players, number).id;
const game = (season, number) => pick(season.games, number).id;

/** Each takes a season, two numbers to choose by, and the context. */
const EDITS = {
  addPlayer: (s, a, b, c) => players.addPlayers(s, [pick(NAMES, a)], c),
  rename: (s, a, b, c) => players.renamePlayer(s, player(s, a), pick(NAMES, b), c),
  removePlayer: (s, a, b, c) => players.removePlayer(s, player(s, a), c),
  assign: (s, a, b, c) => players.assignPlayer(s, player(s, a), { team: pick(['', 'Oak'], b) }, c),
  join: (s, a, b, c) => players.joinPlayers(s, player(s, a), player(s, b), c),
  separate: (s, a, b, c) => players.separatePlayers(s, player(s, a), player(s, b), c),
  addGame(s, a, b, c) {
    const details = { played: `2025-10-0${1 + (a % 3)}`, importKey: pick([undefined, 'x', 'y'], a + b) };
    return addGames(s, [gameFromResult(s, { winner: [player(s, a)], loser: [player(s, b)], ...details })], c);
  },
  correct: (s, a, b, c) =>
    correctResult(s, game(s, a), { darts: 9 + b, played: `2025-10-0${1 + (b % 3)}` }, c),
  removeGame: (s, a, b, c) => removeGames(s, [game(s, a)], c),
  restoreGame: (s, a, b, c) => restoreGames(s, [game(s, a)], c),
  settings: (s, a, b, c) => changeSettings(s, { title: pick(NAMES, a), dartLimit: 9 + 3 * b }, c),
  ...LEAGUE_EDITS,
  laterVersion: (s, a, b) => ({
    ...s,
    version: '1.1',
    later: s.later ?? pick([b, [{ id: `${b}`, seq: 1 }], []], a),
  }),
};

const step = fc.tuple(
  fc.nat(2),
  fc.constantFrom(...Object.keys(EDITS), 'undo', 'merge'),
  fc.nat(11),
  fc.nat(11),
);

/** Each copy's states, oldest first. */
const histories = fc.tuple(fc.nat(), fc.array(step, { maxLength: 100, size: 'max' })).map(([seed, steps]) => {
  const context = { now: '2025-10-05T20:00', random: seededRandom(seed, 1) };
  const copies = [[base], [base], [base]];
  for (const [copy, name, a, b] of steps) {
    const states = copies[copy];
    const now = states.at(-1);
    try {
      if (name === 'undo') states.push(revertTo(now, pick(states, a), context));
      else if (name === 'merge') states.push(merge(now, pick(pick(copies, a), b)));
      else states.push(EDITS[name](now, a, b, context));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return copies;
});

const forAll = (check) =>
  fc.assert(
    fc.property(histories, (copies) => void check(...copies.map((states) => states.at(-1)), copies)),
    { seed: 501, numRuns: 100 },
  );

test('the edits reach every list of a league', () => {
  const reached = new Set();
  forAll((a) => listsOf(a).forEach((records, list) => records.length && reached.add(list)));
  assert.deepEqual(
    [...LISTS.keys()].filter((list) => !reached.has(list)),
    [],
  );
});

test('merging is commutative', () => forAll((a, b) => assert.deepEqual(merge(a, b), merge(b, a))));

test('merging is associative', () =>
  forAll((a, b, c) => assert.deepEqual(merge(merge(a, b), c), merge(a, merge(b, c)))));

test('merging is idempotent', () =>
  forAll((a, b) => {
    assert.deepEqual(merge(a, a), a);
    assert.deepEqual(merge(merge(a, b), b), merge(a, b));
  }));

test('no older state of a copy changes it', () =>
  forAll((a, b, c, [states]) => states.forEach((older) => assert.deepEqual(merge(older, a), a))));

test('copies agree through their files on every figure', () =>
  forAll((a, b, c) => {
    const reopen = (season) => parseSeason(serialiseSeason(season));
    const [home, away] = [merge(reopen(merge(a, b)), c), reopen(merge(reopen(c), merge(b, a)))];
    assert.deepEqual(away, home);
    assert.deepEqual(seasonStatistics(away), seasonStatistics(home));
    assert.deepEqual(leagueTables(away), leagueTables(home));
  }));

test('the report accounts for the change in the number of legs', () =>
  forAll((a, b) => {
    const { season, report } = mergeSeasons(a, b);
    assert.equal(liveGames(season).length - liveGames(a).length, report.added.length - report.removed.length);
  }));

test('undoing a merge gives back the legs that were there', () =>
  forAll((a, b) => {
    const legs = (season) =>
      liveGames(season)
        .map(({ played, sides }) => JSON.stringify([played, sides]))
        .sort();
    const context = { now: '2025-10-05T20:00', random: seededRandom(2) };
    assert.deepEqual(legs(revertTo(merge(a, b), a, context)), legs(a));
  }));

test('each change, as a patch that opens by itself, brings another copy just what a merge would', () =>
  forAll((a, b, c, [states]) => {
    const patches = states.slice(1).map((state, index) => changesBetween(states[index], state));
    const stored = patches.map((patch) => parseSeason(JSON.stringify(patch)));
    assert.deepEqual(stored.reduceRight(applyChanges, b), merge(b, a));
  }));

test('every change can be taken back in turn, and none seems to have been altered since', () =>
  forAll((a, b, c, [states]) => {
    const context = { now: '2025-10-05T20:00', random: seededRandom(3) };
    const differences = states.slice(1).map((state, index) => differenceOf(states[index], state));
    const first = differences.reduceRight((season, difference) => takeBack(season, difference, context), a);
    const names = (season) => season.players.filter(({ removed }) => !removed).map(({ name }) => name);
    assert.deepEqual([names(first), first.settings.title], [names(base), 'League']);
    assert.deepEqual(
      liveGames(first).map(({ id }) => id),
      base.games.map(({ id }) => id),
    );
  }));
