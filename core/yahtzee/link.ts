// A link to a game's dice ends in `#yahtzee=GENERATOR.RULES.SEED`. A challenge goes on with
// `&v=1&from=NAME&seat=0&helped=0&play=TURNS`. Each turn is its holds, a digit in base 32 each with a bit for each
// place, and then its row as a capital letter. The turns come last, so that a link cut short never reads as whole.
import * as v from 'valibot';
import { RANDOM_VERSION } from '../random.ts';
import { Refusal } from '../refusal.ts';
import { sum } from '../sum.ts';
import { isOver, PLACES, playMoves, type Game, type Move } from './game.ts';
import { decisionsOf } from './review.ts';
import { RULES, type RuleSet } from './rules.ts';
import { firstPersonSeat, firstSetup, LONGEST_NAME, RuleSetSchema, SeedSchema, type Setup } from './setup.ts';

/** Someone's finished game, as a game for one. */
export interface Challenge {
  game: Game;
  helped: boolean;
}

export interface Link {
  rules: RuleSet;
  seed: number;
  challenge?: Challenge;
}

const PREFIX = '#yahtzee=';
const CHALLENGE_VERSION = '1';
const ROW_LETTERS = 'ABCDEFGHIJKLMNO';
const PartsSchema = v.strictTuple([v.literal(`${RANDOM_VERSION}`), RuleSetSchema, SeedSchema]);
const ChallengeSchema = v.object({
  v: v.literal(CHALLENGE_VERSION),
  from: v.string(),
  seat: v.pipe(v.string(), v.regex(/^[0-5]$/)),
  helped: v.picklist(['0', '1']),
  play: v.pipe(v.string(), v.regex(/^([0-9a-v]{0,2}[A-O]){13,15}$/)),
});

const shortened = (name: string): string => [...name].slice(0, LONGEST_NAME).join('');

export const linkHash = ({ rules, seed }: Link): string => `${PREFIX}${RANDOM_VERSION}.${rules}.${seed}`;

/** The link that challenges a friend to one seat's finished game. Its dice must not have been real. */
export function challengeHash(game: Game, seat: number, name: string, helped: boolean): string {
  const { rules, diceSeat = 0 } = game.setup;
  const play = decisionsOf(game, seat).map(({ game: { dice, held }, move }) => {
    if ('score' in move) return ROW_LETTERS[RULES[rules].rows.indexOf(move.score)];
    return dice.length ? sum(held.map((place) => 1 << place)).toString(32) : '';
  });
  const fields = {
    v: CHALLENGE_VERSION,
    from: shortened(name),
    seat: `${diceSeat + seat}`,
    helped: `${+helped}`,
    play: play.join(''),
  };
  return `${linkHash(game.setup)}&${new URLSearchParams(fields)}`;
}

function readChallenge({ rules, seed }: Link, text: string): Challenge {
  const { from, seat, helped, play } = v.parse(
    ChallengeSchema,
    Object.fromEntries(new URLSearchParams(text)),
  );
  // Each sign follows a roll.
  const moves = [...play].flatMap((sign): Move[] => [
    { roll: true },
    ROW_LETTERS.includes(sign)
      ? { score: RULES[rules].rows[ROW_LETTERS.indexOf(sign)] }
      : { hold: PLACES.filter((place) => parseInt(sign, 32) & (1 << place)) },
  ]);
  const players = [{ name: shortened(from) }];
  const game = playMoves(
    firstSetup(seed, { rules, players, source: 'fixed', diceSeat: Number(seat) }),
    moves,
  );
  if (!isOver(game)) throw new Refusal('badLink');
  return { game, helped: helped === '1' };
}

/** Gives `undefined` for a hash that is about something else, and throws for one of ours that cannot be used. */
export function readLink(hash: string): Link | undefined {
  if (!hash.startsWith(PREFIX)) return undefined;
  const [dice, ...fields] = hash.slice(PREFIX.length).split('&');
  try {
    const [, rules, seed] = v.parse(PartsSchema, dice.split('.'));
    return {
      rules,
      seed,
      ...(fields.length > 0 && { challenge: readChallenge({ rules, seed }, fields.join('&')) }),
    };
  } catch {
    throw new Refusal('badLink');
  }
}

/** The challenge that a saved game answers. The game is worth keeping even if that cannot be read. */
export function challengeOf({ challenge = '' }: { challenge?: string }): Challenge | undefined {
  try {
    return readLink(challenge)?.challenge;
  } catch {
    return undefined;
  }
}

export const isGameOfLink = ({ rules, seed, source }: Setup, link: Link): boolean =>
  source === 'fixed' && rules === link.rules && seed === link.seed;

/** A link's game, for the first person of the last one. */
export const setupForLink = (last: Setup, link: Link): Setup =>
  firstSetup(link.seed, {
    rules: link.rules,
    source: 'fixed',
    players: [last.players[firstPersonSeat(last)] ?? { name: '' }],
    ...(link.challenge && { diceSeat: link.challenge.game.setup.diceSeat }),
  });
