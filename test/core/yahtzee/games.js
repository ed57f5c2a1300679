// Sets up and plays games, for the tests and the benchmark.
import { RANDOM_VERSION } from '../../../core/random.ts';
import { moveTowards, positionOf } from '../../../core/yahtzee/choices.ts';
import { cardAt, isOver, play, playMoves, startGame } from '../../../core/yahtzee/game.ts';

export const diceOf = (text) => [...text].map(Number);

export const setupOf = (changes) => ({
  rules: 'classic',
  players: [{ name: 'Ann' }],
  source: 'fixed',
  seed: 1,
  generator: RANDOM_VERSION,
  ...changes,
});

/** A game of real dice, from steps such as '44444 yahtzee 12345'. */
export const keyedIn = (rules, steps) =>
  playMoves(
    setupOf({ rules, source: 'real' }),
    steps.split(' ').map((step) => (/^\d/.test(step) ? { dice: diceOf(step) } : { score: step })),
  );

/** Plays to the end as a computer does, through the game's own moves. */
export function playOut(setup, strategy, level) {
  let game = startGame(setup);
  while (!isOver(game)) {
    const [best] = strategy.advise(positionOf(game, level));
    const move = moveTowards(game, best);
    game = play(game, move);
    if ('hold' in move) game = play(game, moveTowards(game, best));
  }
  return game;
}

/** The mean score of the games with seeds 1 to `count`, and its standard error. */
export function meanScore(rules, strategy, count, level) {
  let [sum, squares] = [0, 0];
  for (let seed = 1; seed <= count; seed++) {
    const { total } = cardAt(playOut(setupOf({ rules, seed }), strategy, level));
    sum += total;
    squares += total ** 2;
  }
  const mean = sum / count;
  return { mean, error: Math.sqrt((squares / count - mean ** 2) / (count - 1)) };
}
