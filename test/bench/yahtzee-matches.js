// Plays the champion against the expert, through the game's own moves.
import { contestOf, inOrderOfPlay, placesToHold, positionOf } from '../../core/yahtzee/choices.ts';
import { currentSeat, isOver, play, startGame, winnersOf } from '../../core/yahtzee/game.ts';
import { setupOf } from '../core/yahtzee/games.js';

function choose(game, { score, keep }) {
  if (score) return play(game, { score });
  return play(play(game, { hold: placesToHold(game, keep) }), { roll: true });
}

/** One game with the champion in this seat. Gives its share of the win, and the chances that it gave itself. */
export function playMatch(strategy, { rules, seed, seat, players = 2 }, onContest) {
  let game = startGame(setupOf({ rules, seed, players: Array(players).fill({ name: '' }) }));
  const forecasts = [];
  while (!isOver(game)) {
    if (!game.dice.length) game = play(game, { roll: true });
    if (currentSeat(game) !== seat) game = choose(game, strategy.advise(positionOf(game))[0]);
    else {
      const contest = contestOf(game);
      onContest?.(contest);
      const [best] = inOrderOfPlay(strategy.adviseToWin(contest));
      if (game.rollsLeft === 2) forecasts.push(best.chance);
      game = choose(game, best);
    }
  }
  const winners = winnersOf(game);
  return { won: winners.includes(seat) ? 1 / winners.length : 0, forecasts };
}

/**
 * Plays each seed once with the champion in each seat. A seat's dice are the same each time, so a seed's wins add up
 * to exactly one unless the champion's choices changed a result: most of the luck cancels.
 */
export function playMatches(strategy, { rules, seeds, players = 2, firstSeed = 1 }) {
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, forecast: 0, won: 0 }));
  let [sum, squares] = [0, 0];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    let share = 0;
    for (let seat = 0; seat < players; seat++) {
      const { won, forecasts } = playMatch(strategy, { rules, seed, seat, players });
      share += won / players;
      for (const forecast of forecasts) {
        const tenth = tenths[Math.min(Math.floor(forecast * 10), 9)];
        tenth.count++;
        tenth.forecast += forecast;
        tenth.won += won;
      }
    }
    sum += share;
    squares += share ** 2;
  }
  const share = sum / seeds;
  return {
    share,
    error: Math.sqrt((squares / seeds - share ** 2) / (seeds - 1)),
    /** For each tenth, how far what happened lies above the forecast. */
    gaps: tenths.map(({ count, forecast, won }) => (won - forecast) / count),
  };
}
