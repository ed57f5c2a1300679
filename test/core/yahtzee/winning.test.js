import assert from 'node:assert/strict';
import { it } from 'node:test';
import { againstPerfectPlay, contestOf } from '../../../core/yahtzee/choices.ts';
import { cardAt, startGame, winnersOf } from '../../../core/yahtzee/game.ts';
import { solve } from '../../../core/yahtzee/index.ts';
import { raceContests, raceOf } from '../../../core/yahtzee/race.ts';
import { RULES } from '../../../core/yahtzee/rules.ts';
import { solveTable } from '../../../core/yahtzee/solver/solve.ts';
import { winningStrategyFrom } from '../../../core/yahtzee/winning/strategy.ts';
import { runToEnd } from '../../../core/pausable.ts';
import { diceOf, playOut, setupOf } from './games.js';

const official = solve('official');
const inner = winningStrategyFrom(RULES.official, runToEnd(solveTable(RULES.official)));
const near = (actual, expected, within = 1e-5) =>
  assert.ok(Math.abs(actual - expected) < within, `${actual}, not ${expected}`);
const card = (open, total, more) => ({ open, upperTotal: 63, total, ...more });
const chanceOf = (cards, dice = '', rollsLeft = 3) =>
  official.adviseToWin({ cards, dice: diceOf(dice), rollsLeft })[0].chance;
const players = (count) => Array(count).fill({ name: '' });

/** The published chance of five alike in one turn. */
const YAHTZEE = 2_783_176 / 6 ** 10;

it('is exact in a last turn each, with a tie as half', () => {
  near(chanceOf([card(['yahtzee'], 200), card(['yahtzee'], 210)]), YAHTZEE * (1 - YAHTZEE));
  near(chanceOf([card(['yahtzee'], 200), card(['yahtzee'], 200)]), 0.5);
  near(chanceOf([card(['yahtzee'], 200), card([], 250)]), YAHTZEE / 2);
});

it('counts the upper bonus, a joker and a further Yahtzee', () => {
  near(chanceOf([card(['sixes'], 200, { upperTotal: 57 }), card([], 240)]), 1 - (5 / 6) ** 15);
  const earning = card(['largeStraight'], 200, { yahtzeeScored: true });
  near(chanceOf([earning, card([], 339)]), YAHTZEE);
  assert.equal(chanceOf([earning, card([], 340)], '33333', 0), 0.5);
});

it('gives up points for the win', () => {
  const cards = [card(['chance'], 200), card([], 229)];
  const position = { dice: diceOf('55666'), rollsLeft: 1 };
  assert.deepEqual(official.advise({ ...cards[0], ...position })[0].score, 'chance');
  const [best] = official.adviseToWin({ cards, ...position });
  assert.deepEqual([best.keep, best.exact], [[5, 6, 6, 6], true]);
  near(best.chance, 1 / 12);
});

it('must beat the best of those who have finished', () =>
  near(chanceOf([card(['yahtzee'], 200), card([], 150), card([], 240)]), YAHTZEE));

it('gives about even chances at the start, for two to six, as estimates', () => {
  for (let count = 2; count <= 6; count++) {
    const [{ chance, exact }] = official.adviseToWin(
      contestOf(startGame(setupOf({ rules: 'official', players: players(count) }))),
    );
    near(chance, 1 / count, 0.015);
    assert.equal(exact, false);
  }
});

it('ranks a score among games of perfect play', () => {
  const scores = Array.from(
    { length: 1000 },
    (_, seed) => cardAt(playOut(setupOf({ rules: 'official', seed }), official)).total,
  );
  for (const score of [180, 220, 250, 300, 400])
    near(
      inner.adviseToWin(againstPerfectPlay('official', score))[0].chance,
      scores.filter((other) => other < score).length / 1000,
      0.06,
    );
});

it('refuses cards that cannot be', () => {
  const own = card(['chance'], 200);
  for (const cards of [
    undefined,
    [own],
    Array(7).fill(own),
    [card([], 1), own],
    [own, card(['onePair'], 1)],
    [own, card([], NaN)],
    [own, null],
  ])
    assert.throws(() => chanceOf(cards), RangeError);
});

it('follows each player’s chance through a game, to its winner', () => {
  const secondBest = { advise: (position) => official.advise(position).slice(0, 2).reverse() };
  for (const count of [2, 3]) {
    const game = playOut(setupOf({ rules: 'official', players: players(count) }), secondBest);
    const { chances, roll, choice } = raceOf(game, raceContests(game).map(inner.adviseToWin));
    assert.equal(chances[0].length, 13 * count + 1);
    chances[0].forEach((_, turn) =>
      near(
        chances.reduce((sum, own) => sum + own[turn], 0),
        1,
      ),
    );
    assert.equal(chances[winnersOf(game)[0]].at(-1), 1);
    assert.ok(Math.abs(roll.to - roll.from) > 0.05 && choice.to < choice.from);
  }
});
