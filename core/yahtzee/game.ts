import { randomBelow, seededRandom } from '../random.ts';
import { Refusal } from '../refusal.ts';
import { addUpCard, type Card, type Turn } from './card.ts';
import { isRoll, sorted, type Dice } from './dice.ts';
import { offersOf, RULES, yahtzeeBonusFor, type Offer, type Row } from './rules.ts';
import type { Level, Setup } from './setup.ts';

export type Move =
  /** Holds the dice at these places, 0 to 4, and releases the rest. */
  | { hold: number[] }
  | { roll: true }
  /** A roll of real dice: all five, the held ones in their places. */
  | { dice: Dice }
  | { score: Row };

export type MoveRefusalCode =
  'gameOver' | 'rollFirst' | 'noRollsLeft' | 'allHeld' | 'badDice' | 'rowNotOpen' | 'jokerForbids';
export type MoveRefusal = Refusal<MoveRefusalCode>;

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
/** Where the five dice lie, left to right. */
export const PLACES = [0, 1, 2, 3, 4];

const FRESH_TURN = { dice: [], held: [], rollsLeft: ROLLS_A_TURN };

export const startGame = (setup: Setup): Game => ({ setup, moves: [], turns: [], ...FRESH_TURN });

/** Whose turn it is. */
export const currentSeat = ({ turns, setup }: Game): number => turns.length % setup.players.length;

/** How many rows the player to move has filled. */
export const currentRound = ({ turns, setup }: Game): number =>
  Math.floor(turns.length / setup.players.length);

export const isOver = (game: Game): boolean => currentRound(game) === RULES[game.setup.rules].rows.length;

/** Whether two games have the same setup and moves, wherever each was read from. */
export function isSameGame(a: Game, b: Game): boolean {
  const textOf = ({ setup: { rules, players, source, seed }, moves }: Game): string =>
    JSON.stringify([rules, players, source, seed, moves]);
  return textOf(a) === textOf(b);
}

export const isInProgress = (game: Game): boolean => game.moves.length > 0 && !isOver(game);

/** Whoever moved last. That is still the player before, until the next one rolls. */
export const lastSeat = ({ turns, dice, setup }: Game): number =>
  (turns.length - (turns.length && !dice.length ? 1 : 0)) % setup.players.length;

/** The level of the computer whose turn it is. */
export const computerToMove = (game: Game): Level | undefined =>
  isOver(game) ? undefined : game.setup.players[currentSeat(game)].level;

/** Whether the player to move rolls real dice, and keys them in. */
export const usesRealDice = (game: Game): boolean =>
  game.setup.source === 'real' && !isOver(game) && !computerToMove(game);

export const cardAt = (game: Game, seat = currentSeat(game)): Card =>
  addUpCard(
    RULES[game.setup.rules],
    game.turns.filter((_, index) => index % game.setup.players.length === seat),
  );

/** The seats with the highest total: none until the game is over, and more than one in a tie. */
export function winnersOf(game: Game): number[] {
  if (!isOver(game)) return [];
  const totals = game.setup.players.map((_, seat) => cardAt(game, seat).total);
  return totals.flatMap((total, seat) => (total === Math.max(...totals) ? seat : []));
}

/** Each total's place, from 1. Equal totals share one. */
export const placesOf = (totals: readonly number[]): number[] =>
  totals.map((total) => 1 + totals.filter((other) => other > total).length);

export const currentOffers = (game: Game): Offer[] =>
  game.dice.length ? offersOf(RULES[game.setup.rules], game.dice)(cardAt(game).open) : [];

/** Each place's die depends only on the seed, seat, turn and roll: nothing a player does gives a second try. */
function thrownDice(game: Game): Dice {
  const { seed, diceSeat = 0 } = game.setup;
  const random = seededRandom(seed, diceSeat + currentSeat(game), currentRound(game), game.rollsLeft);
  return PLACES.map((place) => {
    const face = 1 + randomBelow(random, 6);
    return game.held.includes(place) ? game.dice[place] : face;
  });
}

export function whyNoRoll(game: Game): 'noRollsLeft' | 'allHeld' | undefined {
  if (!game.rollsLeft) return 'noRollsLeft';
  return game.held.length === PLACES.length ? 'allHeld' : undefined;
}

function roll(game: Game, dice: Dice): Game | MoveRefusal {
  const fits = isRoll(dice) && game.held.every((place) => dice[place] === game.dice[place]);
  const code = whyNoRoll(game) ?? (fits ? undefined : 'badDice');
  return code ? new Refusal(code) : { ...game, dice, rollsLeft: game.rollsLeft - 1 };
}

function hold(game: Game, places: readonly number[]): Game | MoveRefusal {
  if (!game.rollsLeft) return new Refusal('noRollsLeft');
  return { ...game, held: PLACES.filter((place) => places.includes(place)) };
}

function score(game: Game, row: Row): Game | MoveRefusal {
  const { open, yahtzeeScored } = cardAt(game);
  if (!open.includes(row)) return new Refusal('rowNotOpen', { row });
  const offer = currentOffers(game).find((offer) => offer.row === row);
  if (!offer) return new Refusal('jokerForbids', { row });
  const bonus = yahtzeeBonusFor(RULES[game.setup.rules], yahtzeeScored, game.dice);
  return { ...game, ...FRESH_TURN, turns: [...game.turns, { ...offer, bonus, dice: sorted(game.dice) }] };
}

export function play(before: Game, move: Move): Game | MoveRefusal {
  if (isOver(before)) return new Refusal('gameOver');
  // Only the last of several holds matters.
  const replacesLast = 'hold' in move && 'hold' in (before.moves.at(-1) ?? {});
  const game = { ...before, moves: [...before.moves.slice(0, replacesLast ? -1 : undefined), move] };
  if ('roll' in move) return roll(game, thrownDice(game));
  if ('dice' in move) return roll(game, move.dice);
  if (!game.dice.length) return new Refusal('rollFirst');
  return 'score' in move ? score(game, move.score) : hold(game, move.hold);
}

/** The game after these moves. Throws the refusal of the first that cannot be played. */
export const playMoves = (setup: Setup, moves: readonly Move[]): Game =>
  moves.reduce<Game>((game, move) => {
    const next = play(game, move);
    if (next instanceof Refusal) throw next;
    return next;
  }, startGame(setup));

/** The move that holds the die at this place, or releases it. */
export const toggleHoldMove = ({ held }: Game, place: number): Move => ({
  hold: PLACES.filter((at) => held.includes(at) !== (at === place)),
});

/** The dice of a roll that is being keyed in: the held ones, then these faces in turn, and 0 for the rest. */
export function keyedInDice({ dice, held }: Game, faces: readonly number[]): Dice {
  const waiting = [...faces];
  return PLACES.map((place) => (held.includes(place) ? dice[place] : (waiting.shift() ?? 0)));
}

/** The places of the dice that the last move threw. */
export function thrownPlaces({ moves, held }: Game): number[] {
  const move = moves.at(-1) ?? {};
  return 'roll' in move || 'dice' in move ? PLACES.filter((place) => !held.includes(place)) : [];
}

/** A person can take back a row until the next roll, and dice that were keyed in. Rolled dice stand. */
export function canTakeBack(game: Game): boolean {
  const last = game.moves.findLast((move) => !('hold' in move));
  return !!last && !('roll' in last) && !game.setup.players[lastSeat(game)].level;
}

export function takeBack(game: Game): Game {
  const last = game.moves.findLastIndex((move) => !('hold' in move));
  return canTakeBack(game) ? playMoves(game.setup, game.moves.slice(0, last)) : game;
}
