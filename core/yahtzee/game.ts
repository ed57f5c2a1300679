import { RANDOM_VERSION, randomBelow, seededRandom } from '../random.ts';
import { cardOf, type Card, type Turn } from './card.ts';
import { isRoll, sorted, type Dice } from './dice.ts';
import { offersOf, RULES, yahtzeeBonusFor, type Offer, type Row } from './rules.ts';
import type { Setup } from './setup.ts';

export type Move =
  /** Holds the dice at these places, 0 to 4, and releases the rest. */
  | { hold: number[] }
  | { roll: true }
  /** A roll of real dice: all five, the held ones in their places. */
  | { dice: Dice }
  | { score: Row };

export type Refusal =
  'gameOver' | 'rollFirst' | 'noRollsLeft' | 'allHeld' | 'badDice' | 'rowNotOpen' | 'jokerForbids';

/** Everything after `moves` follows from the setup and the moves. */
export interface Game {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** The finished turns, seat after seat. */
  readonly turns: readonly Turn[];
  /** None before the turn's first roll. */
  readonly dice: Dice;
  readonly held: readonly number[];
  readonly rollsLeft: number;
}

export const ROLLS_A_TURN = 3;
export const PLACES = [0, 1, 2, 3, 4];

const FRESH_TURN = { dice: [], held: [], rollsLeft: ROLLS_A_TURN };

export const startGame = (setup: Setup): Game => ({ setup, moves: [], turns: [], ...FRESH_TURN });

/** Whose turn it is. */
export const seatOf = ({ turns, setup }: Game): number => turns.length % setup.players.length;

/** How many rows the player to move has filled. */
export const roundOf = ({ turns, setup }: Game): number => Math.floor(turns.length / setup.players.length);

export const isOver = (game: Game): boolean => roundOf(game) === RULES[game.setup.rules].rows.length;

export const cardAt = (game: Game, seat = seatOf(game)): Card =>
  cardOf(
    RULES[game.setup.rules],
    game.turns.filter((_, index) => index % game.setup.players.length === seat),
  );

export const offersIn = (game: Game): Offer[] =>
  game.dice.length ? offersOf(RULES[game.setup.rules], game.dice)(cardAt(game).open) : [];

/** Each place's die depends only on the seed, seat, turn and roll: nothing a player does gives a second try. */
function thrownDice(game: Game): Dice {
  const random = seededRandom(game.setup.seed, seatOf(game), roundOf(game), game.rollsLeft);
  return PLACES.map((place) => {
    const face = 1 + randomBelow(random, 6);
    return game.held.includes(place) ? game.dice[place] : face;
  });
}

export function whyNoRoll(game: Game): 'noRollsLeft' | 'allHeld' | undefined {
  if (!game.rollsLeft) return 'noRollsLeft';
  return game.held.length === PLACES.length ? 'allHeld' : undefined;
}

function score(game: Game, row: Row): Game | Refusal {
  const { open, yahtzeeScored } = cardAt(game);
  if (!open.includes(row)) return 'rowNotOpen';
  const offer = offersIn(game).find((offer) => offer.row === row);
  if (!offer) return 'jokerForbids';
  const bonus = yahtzeeBonusFor(RULES[game.setup.rules], yahtzeeScored, game.dice);
  return { ...game, ...FRESH_TURN, turns: [...game.turns, { ...offer, bonus, dice: sorted(game.dice) }] };
}

export function play(before: Game, move: Move): Game | Refusal {
  if (isOver(before)) return 'gameOver';
  // Only the last of several holds matters.
  const replacesLast = 'hold' in move && 'hold' in (before.moves.at(-1) ?? {});
  const game = { ...before, moves: [...before.moves.slice(0, replacesLast ? -1 : undefined), move] };
  if ('score' in move || 'hold' in move) {
    if (!game.dice.length) return 'rollFirst';
    if ('score' in move) return score(game, move.score);
    return game.rollsLeft ? { ...game, held: PLACES.filter((at) => move.hold.includes(at)) } : 'noRollsLeft';
  }
  const dice = 'roll' in move ? thrownDice(game) : move.dice;
  const fits = isRoll(dice) && game.held.every((place) => dice[place] === game.dice[place]);
  return whyNoRoll(game) ?? (fits ? { ...game, dice, rollsLeft: game.rollsLeft - 1 } : 'badDice');
}

/** Throws if the moves cannot have been played. */
export function replay(setup: Setup, moves: readonly Move[]): Game {
  if (setup.generator !== RANDOM_VERSION) throw new RangeError('generator');
  return moves.reduce<Game>((game, move) => {
    const next = play(game, move);
    if (typeof next === 'string') throw new RangeError(next);
    return next;
  }, startGame(setup));
}

/** A row can be taken back until the next roll, and so can dice that were keyed in. Rolled dice stand. */
export const canTakeBack = ({ moves }: Game): boolean =>
  !('roll' in (moves.findLast((move) => !('hold' in move)) ?? { roll: true }));

export function takeBack(game: Game): Game {
  const last = game.moves.findLastIndex((move) => !('hold' in move));
  return canTakeBack(game) ? replay(game.setup, game.moves.slice(0, last)) : game;
}
