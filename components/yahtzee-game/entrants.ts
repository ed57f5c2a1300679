// Everyone whose card lies on the table: the players, and the sender of a challenge.
import { addUpCard, type Card } from '../../core/yahtzee/card.ts';
import { cardAt, placesOf, type Game } from '../../core/yahtzee/game.ts';
import type { Challenge } from '../../core/yahtzee/link.ts';
import { RULES } from '../../core/yahtzee/rules.ts';
import type { Translator } from './messages/index.ts';

export interface Entrant {
  name: string;
  card: Card;
  /** As things stand, from 1. */
  place: number;
  /** The game that this card is from, and its seat there. */
  game: Game;
  seat: number;
}

export function playerName(t: Translator, { setup }: Game, seat: number): string {
  const { name, level } = setup.players[seat];
  return name || (level ? t(level) : t('player', { number: seat + 1 }));
}

export const senderName = (t: Translator, { game }: Challenge): string =>
  game.setup.players[0].name || t('friend');

export function entrantsOf(t: Translator, game: Game, challenge?: Challenge): Entrant[] {
  const entrants = game.setup.players.map((_, seat) => ({
    name: playerName(t, game, seat),
    card: cardAt(game, seat),
    game,
    seat,
  }));
  if (challenge) {
    // A turn of the sender's shows only once the same turn is played here, as it gives the dice away.
    const card = addUpCard(RULES[game.setup.rules], challenge.game.turns.slice(0, game.turns.length));
    entrants.push({ name: senderName(t, challenge), card, game: challenge.game, seat: 0 });
  }
  const places = placesOf(entrants.map(({ card }) => card.total));
  return entrants.map((entrant, index) => ({ ...entrant, place: places[index] }));
}

/** Names of about this many letters that still differ: by their starts, else by their ends, else by a number. */
export function shortNames(entrants: readonly Pick<Entrant, 'name'>[], length: number): string[] {
  const letters = entrants.map(({ name }) => [
    // "Player 2" is "P2".
    ...(name.length > length ? name.replace(/^(\p{L})\p{L}+ (\d)$/u, '$1$2') : name),
  ]);
  const cut = (name: string[], start: number, end = ''): string => name.slice(0, start).join('') + end;
  const tail = Math.ceil(length / 3);
  const forms: ((name: string[], index: number) => string)[] = [
    (name) => (name.length > length ? cut(name, length - 1, '…') : name.join('')),
    (name) =>
      name.length > length ? cut(name, length - 1 - tail, `…${name.slice(-tail).join('')}`) : name.join(''),
    (name, index) => cut(name, length - 2, ` ${index + 1}`),
  ];
  return letters.map((name, index) => {
    const isOwn = (form: (typeof forms)[number]): boolean =>
      letters.every((other, at) => at === index || form(other, at) !== form(name, index));
    return forms.find(isOwn)!(name, index);
  });
}
