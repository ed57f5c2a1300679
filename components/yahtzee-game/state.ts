import type { Card } from '../../core/yahtzee/card.ts';
import type { Dice } from '../../core/yahtzee/dice.ts';
import { cardAt, isOver, currentSeat, winnersOf, type Game } from '../../core/yahtzee/game.ts';
import type { RuleSet } from '../../core/yahtzee/rules.ts';
import type { Player } from '../../core/yahtzee/setup.ts';
import type { TaproomEvents } from '../shared/element/taproom-element.ts';

/** What the page may know of a game. The seed is left out, as it foretells the dice. */
export interface YahtzeeState {
  rules: RuleSet;
  players: (Player & Card)[];
  /** The index in `players` of whoever is to move. */
  current: number;
  dice: Dice;
  /** Indexes in `dice`. */
  held: readonly number[];
  rollsLeft: number;
  over: boolean;
  /** Indexes in `players`: none until the game is over, and more than one in a tie. */
  winners: number[];
  helped: boolean;
  keyedIn: boolean;
}

export interface YahtzeeEvents extends TaproomEvents {
  'taproom-change': CustomEvent<YahtzeeState>;
  'taproom-end': CustomEvent<YahtzeeState>;
}

export function stateOf(game: Game, helped: boolean): YahtzeeState {
  const { setup, dice, held, rollsLeft } = game;
  const players = setup.players.map((player, seat) => ({ ...player, ...cardAt(game, seat) }));
  return structuredClone({
    rules: setup.rules,
    players,
    current: currentSeat(game),
    dice,
    held,
    rollsLeft,
    over: isOver(game),
    winners: winnersOf(game),
    helped,
    keyedIn: setup.source === 'real',
  });
}
