import assert from 'node:assert/strict';
import { it } from 'node:test';
import { positionOf } from '../../../core/yahtzee/choices.ts';
import { cardAt } from '../../../core/yahtzee/game.ts';
import { solve } from '../../../core/yahtzee/index.ts';
import { decisionsOf, reviewOf } from '../../../core/yahtzee/review.ts';
import { RULES } from '../../../core/yahtzee/rules.ts';
import { readPlayers } from '../../../core/yahtzee/setup.ts';
import { keyedIn, playOut, setupOf } from './games.js';

const strategy = solve('official');
const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 0.01, `${actual}, not ${expected}`);

function review(game, seat = 0) {
  const decisions = decisionsOf(game, seat);
  const advice = decisions.map(({ position }) => strategy.advise(position));
  return { ...reviewOf(decisions, advice, cardAt(game, seat).total), decisions, advice };
}

it('finds no fault with optimal play', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { score, par, luck, skill, mistakes } = review(
      playOut(setupOf({ rules: 'official', seed }), strategy),
    );
    assert.deepEqual([par, skill, mistakes], [strategy.expectedScore, 0, []]);
    near(par + luck, score);
  }
});

it('splits each player’s score into par, what the rolls gave and what the choices cost', () => {
  const thirdBest = { advise: (position) => strategy.advise(position).slice(0, 3).reverse() };
  for (let seed = 0; seed < 10; seed++) {
    const game = playOut(setupOf({ rules: 'official', seed, players: readPlayers('Ann,Bob') }), thirdBest);
    const { score, par, luck, skill, course, mistakes, decisions, advice } = review(game, seed % 2);
    assert.ok(Math.abs(par + luck + skill - score) < 1e-9);
    assert.deepEqual([course.length, course.at(-1)], [14, { luck, skill }]);

    // Luck, counted roll by roll rather than as what is left over.
    let rolled = 0;
    decisions.forEach(({ move }, index) => {
      if ('roll' in move) rolled += advice[index + 1][0].expected - advice[index].slice(0, 3).at(-1).expected;
    });
    near(luck, rolled);

    const costs = mistakes.map(({ cost }) => cost);
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b - a),
    );
    assert.deepEqual(mistakes[0].best, strategy.advise(positionOf(mistakes[0].game))[0]);
  }
});

const restOfCard = RULES.official.rows.slice(1).join(' 12356 ');

it('does not blame a score pad for rolls that were not keyed in', () => {
  const { mistakes } = review(keyedIn('official', `11246 ones 12356 ${restOfCard}`));
  assert.ok(mistakes.length > 0 && mistakes.every(({ best }) => 'score' in best));
});

it('gives a keyed-in roll with no hold marked the benefit of the doubt', () => {
  const firstTurnCosts = (rolls) =>
    review(keyedIn('official', `${rolls} ones 12356 ${restOfCard}`)).mistakes.filter(
      ({ game }) => game.moves.length === 1,
    );
  assert.equal(firstTurnCosts('66612 36466').length, 0);
  assert.equal(firstTurnCosts('66612 11134').length, 1);
});
