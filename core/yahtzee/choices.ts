// Between the game's moves and the solver's choices.
import { countOf, sorted, type Dice } from './dice.ts';
import { cardAt, currentSeat, PLACES, ROLLS_A_TURN, type Game, type Move } from './game.ts';
import { RULES, UPPER_TARGET, type RuleSet } from './rules.ts';
import type { Level } from './setup.ts';
import type { Advice, Choice, Position } from './solver/strategy.ts';
import type { Contest, Standing, WinAdvice } from './winning/strategy.ts';

/** Choices closer than this are equal: the rest is rounding. */
const NEGLIGIBLE = 0.001;
/** The same for exact chances, and for estimated ones. */
const ROUNDING = 1e-6;
const DOUBT = 0.0005;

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

/** Every card from the player to move on, and after them a score to beat, if there is one. */
export function contestOf(game: Game, target?: number): Contest {
  const { dice, rollsLeft, setup } = game;
  const cards = setup.players.map((_, step): Standing => {
    const { open, upperTotal, yahtzeeScored, total } = cardAt(
      game,
      (currentSeat(game) + step) % setup.players.length,
    );
    return { open, upperTotal, yahtzeeScored, total };
  });
  return { cards: target === undefined ? cards : [...cards, finishedOn(target)], dice, rollsLeft };
}

const finishedOn = (total: number): Standing => ({ open: [], upperTotal: 0, total });

/** A final score against a game that is yet to begin. */
export const againstPerfectPlay = (rules: RuleSet, score: number): Contest => ({
  cards: [finishedOn(score), { open: RULES[rules].rows, upperTotal: 0, total: 0 }],
  dice: [],
  rollsLeft: ROLLS_A_TURN,
});

export const bestForScore = <Known extends Advice>(advice: readonly Known[]): Known =>
  advice.reduce((best, choice) => (choice.expected > best.expected + NEGLIGIBLE ? choice : best));

/** Puts first the choice to make: that with the best chance, unless it gains too little to give up points for. */
export function inOrderOfPlay(advice: readonly WinAdvice[]): WinAdvice[] {
  const [{ chance, exact }] = advice;
  const first = bestForScore(advice.filter((choice) => chance - choice.chance < (exact ? ROUNDING : DOUBT)));
  return [first, ...advice.filter((choice) => choice !== first)];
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
export const adviceOnHeld = <Known extends Advice>(game: Game, advice: readonly Known[]): Known | undefined =>
  advice.find((choice) => 'keep' in choice && `${choice.keep}` === `${heldDice(game)}`);

/** The final score that the player to move can expect after a choice. */
export const projectedScore = (game: Game, choice: Advice): number => cardAt(game).total + choice.expected;

/** The expected points that a choice gives up. */
export function costOf(choice: Advice, [best]: readonly Advice[]): number {
  const cost = best.expected - choice.expected;
  return cost < NEGLIGIBLE ? 0 : cost;
}
