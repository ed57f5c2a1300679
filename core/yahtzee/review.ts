// The expected final score starts at par. Each roll moves it by luck and each choice by skill, and it ends at the score.
import { costOf, heldDice, positionOf, projectedScore } from './choices.ts';
import { countOf } from './dice.ts';
import { play, ROLLS_A_TURN, currentRound, currentSeat, startGame, type Game, type Move } from './game.ts';
import type { Advice, Position } from './solver/strategy.ts';

/** A point at which a player rolled or scored. */
export interface Decision {
  /** The game just before. */
  game: Game;
  move: Move;
  position: Position;
}

export interface Mistake {
  game: Game;
  chosen: Advice;
  best: Advice;
  cost: number;
}

export interface Review {
  score: number;
  /** What best play expects before the first roll. */
  par: number;
  luck: number;
  /** Never above 0. */
  skill: number;
  /** Luck and skill so far: at the start, and after each turn. */
  course: { luck: number; skill: number }[];
  /** Costliest first. */
  mistakes: Mistake[];
}

/** One player's, or with no seat everyone's. */
export function decisionsOf({ setup, moves }: Game, seat?: number): Decision[] {
  const decisions: Decision[] = [];
  let game = startGame(setup);
  for (const move of moves) {
    if ((seat === undefined || seat === currentSeat(game)) && !('hold' in move)) {
      const position = positionOf(game);
      // Many key in only a turn's last roll, so a lone keyed-in roll is judged as the last.
      if ('score' in move && 'dice' in decisions.at(-1)!.move && game.rollsLeft === ROLLS_A_TURN - 1)
        position.rollsLeft = 0;
      decisions.push({ game, move, position });
    }
    game = play(game, move) as Game;
  }
  return decisions;
}

/** The game at a decision, to be played again: nothing is held, and real dice give way to the seed's. */
export const replayOf = (game: Game): Game => ({
  ...game,
  held: [],
  setup: { ...game.setup, source: 'fixed' },
});

export function wasChosen(choice: Advice, { game, move }: Decision): boolean {
  if ('score' in choice) return 'score' in move && move.score === choice.score;
  // Keyed in with no hold marked: any dice that show again may have been kept.
  if ('dice' in move && !game.held.length)
    return choice.keep.every((face) => countOf(choice.keep, face) <= countOf(move.dice, face));
  return !('score' in move) && `${choice.keep}` === `${heldDice(game)}`;
}

/** Reviews one player's finished game, given the optimal strategy's advice at each of their decisions. */
export function reviewOf(decisions: readonly Decision[], advice: readonly Advice[][], score: number): Review {
  const par = advice[0][0].expected;
  const course = [{ luck: 0, skill: 0 }];
  const mistakes: Mistake[] = [];
  let [luck, skill] = [0, 0];
  decisions.forEach((decision, index) => {
    const { game } = decision;
    const [best] = advice[index];
    const chosen = advice[index].find((choice) => wasChosen(choice, decision))!;
    const cost = costOf(chosen, advice[index]);
    const projected = index < decisions.length - 1 ? projectedScore(game, chosen) : score;
    skill -= cost;
    luck = projected - par - skill;
    course[currentRound(game) + 1] = { luck, skill };
    if (cost) mistakes.push({ game, chosen, best, cost });
  });
  return { score, par, luck, skill, course, mistakes: mistakes.sort((a, b) => b.cost - a.cost) };
}
