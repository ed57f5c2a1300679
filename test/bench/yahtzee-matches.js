// Plays champions against experts and each other, through the game's own moves.
import { contestOf, inOrderOfPlay, placesToHold, positionOf } from '../../core/yahtzee/choices.ts';
import { currentSeat, isOver, play, startGame, winnersOf } from '../../core/yahtzee/game.ts';
import { setupOf } from '../core/yahtzee/games.js';

function choose(game, { score, keep }) {
  if (score) return play(game, { score });
  return play(play(game, { hold: placesToHold(game, keep) }), { roll: true });
}

/** One game with the champion in this seat, or with none named in all. Gives shares of the win, and each turn's forecast. */
export function playMatch(strategy, { rules, seed, seat, players = 2 }, onContest) {
  let game = startGame(setupOf({ rules, seed, players: Array(players).fill({ name: '' }) }));
  const forecasts = [];
  while (!isOver(game)) {
    if (!game.dice.length) game = play(game, { roll: true });
    const mover = currentSeat(game);
    if (mover !== (seat ?? mover)) game = choose(game, strategy.advise(positionOf(game))[0]);
    else {
      const contest = contestOf(game);
      onContest?.(contest);
      const [best] = inOrderOfPlay(strategy.adviseToWin(contest));
      if (game.rollsLeft === 2) forecasts.push({ seat: mover, chance: best.chance });
      game = choose(game, best);
    }
  }
  const winners = winnersOf(game);
  return { shareOf: (player) => (winners.includes(player) ? 1 / winners.length : 0), forecasts };
}

/**
 * Plays each seed once with the champion in each seat. A seat's dice are the same each time, so a seed's wins add up
 * to exactly one unless the champion's choices changed a result: most of the luck cancels.
 */
export function playAgainstExpert(strategy, { rules, seeds, firstSeed }) {
  let [sum, squares] = [0, 0];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    const [first, second] = [0, 1].map((seat) => playMatch(strategy, { rules, seed, seat }).shareOf(seat));
    sum += (first + second) / 2;
    squares += ((first + second) / 2) ** 2;
  }
  const share = sum / seeds;
  return { share, error: Math.sqrt((squares / seeds - share ** 2) / (seeds - 1)) };
}

/** A chance is that against players who also play to win, so it is tried among champions. Gives the forecasts by tenths. */
export function tryForecasts(strategy, { rules, seeds, firstSeed, players }) {
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, surplus: 0 }));
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    const { shareOf, forecasts } = playMatch(strategy, { rules, seed, players });
    for (const { seat, chance } of forecasts) {
      const tenth = tenths[Math.min(Math.floor(chance * 10), 9)];
      tenth.count++;
      tenth.surplus += shareOf(seat) - chance;
    }
  }
  return tenths;
}
