// Between the game's moves and the solver's choices.
import { countOf, sorted, type Dice } from './dice.ts';
import { cardAt, PLACES, type Game, type Move } from './game.ts';
import { UPPER_TARGET } from './rules.ts';
import type { Level } from './setup.ts';
import type { Advice, Choice, Position } from './solver/strategy.ts';

/** Choices closer than this are equal: the rest is rounding. */
const NEGLIGIBLE = 0.001;

/** The position as a player of this level sees it. A regular plays as if the bonus were settled. */
export function positionOf(game: Game, level?: Level): Position {
  const { open, upperTotal, yahtzeeScored } = cardAt(game);
  const { dice, rollsLeft } = game;
  return {
    open,
    upperTotal: level === 'regular' ? UPPER_TARGET : upperTotal,
    yahtzeeScored,
    dice,
    rollsLeft,
  };
}

export const heldDice = ({ dice, held }: Game): number[] => sorted(held.map((place) => dice[place]));

/** Where the dice to keep lie. Those already held are preferred, so that as few as possible move. */
export function placesToHold({ dice, held }: Game, keep: Dice): number[] {
  const places: number[] = [];
  for (const place of new Set([...held, ...PLACES])) {
    const taken = places.map((at) => dice[at]);
    if (countOf(taken, dice[place]) < countOf(keep, dice[place])) places.push(place);
  }
  return places.sort();
}

/** The next move towards a choice: a hold takes two, since the dice are first put aside and then rolled. */
export function moveTowards(game: Game, choice: Choice): Move {
  if ('score' in choice) return { score: choice.score };
  return `${heldDice(game)}` === `${choice.keep}`
    ? { roll: true }
    : { hold: placesToHold(game, choice.keep) };
}

/** The advice on holding just the dice that are held now. */
export const adviceOnHeld = (game: Game, advice: readonly Advice[]): Advice | undefined =>
  advice.find((choice) => 'keep' in choice && `${choice.keep}` === `${heldDice(game)}`);

/** The final score that the player to move can expect after a choice. */
export const projectedScore = (game: Game, choice: Advice): number => cardAt(game).total + choice.expected;

/** The expected points that a choice gives up. */
export function costOf(choice: Advice, [best]: readonly Advice[]): number {
  const cost = best.expected - choice.expected;
  return cost < NEGLIGIBLE ? 0 : cost;
}
