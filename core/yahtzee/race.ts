// How the chance of winning moved in a finished game with others.
import { sum } from '../sum.ts';
import { contestOf, inOrderOfPlay } from './choices.ts';
import { currentSeat, winnersOf, type Game } from './game.ts';
import { decisionsOf, wasChosen, type Decision } from './review.ts';
import type { Contest, WinAdvice } from './winning/strategy.ts';

/** What a roll or a choice did to the chance of the player at the dice. */
export interface Swing {
  /** With the roll on the table. */
  game: Game;
  from: number;
  to: number;
}

export interface Race {
  /** By seat: each player's chance before every turn, and their share of the win at the end. */
  chances: number[][];
  /** The roll that moved a chance the most, either way. */
  roll: Swing;
  /** The choice that gave up the most, if any gave up enough to speak of. */
  choice?: Swing & { chosen: WinAdvice; best: WinAdvice };
}

const LEAST_SWING = 0.005;

/** The contest at a decision. Between turns, with three or more, also each other player's as if they were next. */
function contestsAt({ game, position: { dice, rollsLeft } }: Decision): Contest[] {
  const { cards } = contestOf(game);
  const steps = dice.length || cards.length === 2 ? [0] : [...cards.keys()];
  return steps.map((step) => ({ cards: [...cards.slice(step), ...cards.slice(0, step)], dice, rollsLeft }));
}

/** From the chances in order of play to those by seat, which add up to 1. */
function chancesBySeat(game: Game, known: number[]): number[] {
  const chances = known.length > 1 ? known : [known[0], 1 - known[0]];
  return chances.map((_, seat) => chances.at(seat - currentSeat(game))! / sum(chances));
}

/** What `raceOf` needs advice on. */
export const raceContests = (finished: Game): Contest[] => decisionsOf(finished).flatMap(contestsAt);

export function raceOf(finished: Game, answers: readonly WinAdvice[][]): Race {
  const waiting = [...answers];
  const turns: number[][] = [];
  let roll: Swing | undefined;
  let choice: Race['choice'];
  let from = 0;
  for (const decision of decisionsOf(finished)) {
    const { game } = decision;
    const own = waiting.splice(0, contestsAt(decision).length);
    const advice = inOrderOfPlay(own[0]);
    const [best] = advice;
    const chosen = advice.find((each) => wasChosen(each, decision))!;
    if (!game.dice.length)
      turns.push(
        chancesBySeat(
          game,
          own.map(([{ chance }]) => chance),
        ),
      );
    else if (!roll || Math.abs(best.chance - from) > Math.abs(roll.to - roll.from))
      roll = { game, from, to: best.chance };
    if (best.chance - chosen.chance > (choice ? choice.from - choice.to : LEAST_SWING))
      choice = { game, from: best.chance, to: chosen.chance, chosen, best };
    from = chosen.chance;
  }
  const winners = winnersOf(finished);
  const chances = finished.setup.players.map((_, seat) => [
    ...turns.map((turn) => turn[seat]),
    winners.includes(seat) ? 1 / winners.length : 0,
  ]);
  return { chances, roll: roll!, choice };
}
