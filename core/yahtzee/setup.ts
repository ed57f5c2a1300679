import * as v from 'valibot';
import { isSeed, RANDOM_VERSION } from '../random.ts';
import { RULE_SETS, type RuleSet } from './rules.ts';

/**
 * A beginner takes the most from each turn; a regular plans ahead but forgets the bonus; an expert plays for the
 * best score, and a champion for the best chance of winning.
 */
export const LEVELS = ['beginner', 'regular', 'expert', 'champion'] as const;
export type Level = (typeof LEVELS)[number];

export const looksAhead = (level: Level): boolean => level !== 'beginner';

/** Rolled from a fresh seed, rolled from a seed that others may know, or real and keyed in. */
export const DICE_SOURCES = ['random', 'fixed', 'real'] as const;
export type DiceSource = (typeof DICE_SOURCES)[number];

export const MOST_PLAYERS = 6;
export const LONGEST_NAME = 20;

export interface Player {
  /** May be empty. */
  name: string;
  /** Set for a computer. */
  level?: Level;
}

export interface Setup {
  rules: RuleSet;
  players: readonly Player[];
  source: DiceSource;
  seed: number;
  /** The version of the generator that turns the seed into dice. */
  generator: number;
  /** Whose dice the first player gets. Set in a challenge from someone who did not sit first. */
  diceSeat?: number;
}

/** What a page asks of its games. Whatever it leaves out is the player's to choose. */
export type SetupRequest = Partial<Omit<Setup, 'generator'>>;

export const RuleSetSchema = v.picklist(RULE_SETS);

/** A seed, or its digits from an attribute or a link. */
export const SeedSchema = v.pipe(v.unknown(), v.check(isSeed), v.transform(Number));

export const PlayerSchema = v.object({ name: v.string(), level: v.optional(v.picklist(LEVELS)) });

const PlayersSchema = v.pipe(v.array(PlayerSchema), v.minLength(1), v.maxLength(MOST_PLAYERS));

export const SetupSchema = v.object({
  rules: RuleSetSchema,
  players: PlayersSchema,
  source: v.picklist(DICE_SOURCES),
  seed: SeedSchema,
  generator: v.literal(RANDOM_VERSION),
  diceSeat: v.optional(v.number()),
});

/** Reads names apart by commas, where `Robo:expert` is a computer. Gives `undefined` if they cannot play. */
export function readPlayers(text: string): Player[] | undefined {
  const entries = text
    .split(',')
    .filter((entry) => entry.trim())
    .map((entry) => {
      const [name, level] = entry.split(/:(?=[^:]*$)/).map((part) => part.trim());
      return level ? { name, level } : { name };
    });
  const players = v.safeParse(PlayersSchema, entries);
  return players.success ? players.output : undefined;
}

/** A classic game for one, but for what is asked. */
export const firstSetup = (freshSeed: number, asked: SetupRequest = {}): Setup => ({
  rules: 'classic',
  players: [{ name: '' }],
  source: 'random',
  seed: freshSeed,
  generator: RANDOM_VERSION,
  ...asked,
});

/** The last game's rules and players, with the dice of `fresh` unless they were real. */
export const rematchSetup = ({ rules, players, source }: Setup, fresh: Setup): Setup => ({
  ...fresh,
  rules,
  players,
  source: source === 'real' ? source : fresh.source,
});

/** The seat of the first player who is not a computer, or −1. */
export const firstPersonSeat = ({ players }: Setup): number => players.findIndex(({ level }) => !level);

export type Mode = 'solo' | 'againstComputer' | 'friends' | 'real';

/** The last table, changed as little as the mode needs. `rolled` is where dice that are not real come from. */
export function setupForMode(mode: Mode, last: Setup, rolled: DiceSource): Setup {
  const [first = { name: '' }, ...friends] = last.players.filter(({ level }) => !level);
  const computers = last.players.filter(({ level }) => level);
  const others: Record<Mode, Player[]> = {
    solo: [],
    againstComputer: computers.length ? computers : [{ name: '', level: 'regular' }],
    friends: friends.length ? friends : [{ name: '' }],
    real: friends,
  };
  const players = [first, ...others[mode]].slice(0, MOST_PLAYERS);
  return { ...last, players, source: mode === 'real' ? 'real' : rolled };
}
