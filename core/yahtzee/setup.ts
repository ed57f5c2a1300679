import { isSeed } from '../random.ts';
import { RULE_SETS, type RuleSet } from './rules.ts';

/** A beginner takes the most from each turn; a regular plans ahead but forgets the bonus; an expert is optimal. */
export const LEVELS = ['beginner', 'regular', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** Rolled from a fresh seed, rolled from a seed that others may know, or real and keyed in. */
export const DICE_SOURCES = ['random', 'fixed', 'real'] as const;
export type DiceSource = (typeof DICE_SOURCES)[number];

export const MOST_PLAYERS = 6;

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
}

export const isTable = (players: readonly Player[]): boolean =>
  players.length > 0 &&
  players.length <= MOST_PLAYERS &&
  players.every(({ name, level }) => typeof name === 'string' && (!level || LEVELS.includes(level)));

export const isSetup = ({ rules, players, source, seed }: Setup): boolean =>
  RULE_SETS.includes(rules) && isTable(players) && DICE_SOURCES.includes(source) && isSeed(seed);

/** Reads names apart by commas. `Robo:expert` is a computer. */
export const readPlayers = (text: string): Player[] =>
  text
    .split(',')
    .filter((entry) => entry.trim())
    .map((entry) => {
      const [name, level] = entry.split(/:(?=[^:]*$)/).map((part) => part.trim());
      return level ? { name, level: level as Level } : { name };
    });
