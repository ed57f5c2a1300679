// Finished games. The stored history and the exported file are the same value.
import { RULE_SETS, type RuleSet } from './rules.ts';
import { DICE_SOURCES, type DiceSource } from './setup.ts';

/** One person's finished game. */
export interface Result {
  id: string;
  /** When it began, in milliseconds since 1970. */
  started: number;
  rules: RuleSet;
  name: string;
  score: number;
  source: DiceSource;
  helped: boolean;
  /** Expected points lost to mistakes, once the game has been reviewed. */
  lost?: number;
}

export interface History {
  format: 'taproom-yahtzee-history';
  version: 1;
  /** Oldest first. */
  results: Result[];
}

export const NO_HISTORY: History = { format: 'taproom-yahtzee-history', version: 1, results: [] };

const isAmount = (value: unknown, most: number): boolean =>
  typeof value === 'number' && value >= 0 && value <= most;

const LAST_DATE = 8.64e15;
/** Thirteen Yahtzees under the official rules. */
const HIGHEST_SCORE = 1575;

const isResult = (result: Result | undefined): boolean =>
  typeof result?.id === 'string' &&
  typeof result.name === 'string' &&
  typeof result.helped === 'boolean' &&
  RULE_SETS.includes(result.rules) &&
  DICE_SOURCES.includes(result.source) &&
  isAmount(result.started, LAST_DATE) &&
  isAmount(result.score, HIGHEST_SCORE) &&
  isAmount(result.lost ?? 0, HIGHEST_SCORE);

export function isHistory(value: unknown): value is History {
  const { format, version, results } = (value ?? {}) as Partial<History>;
  return (
    format === NO_HISTORY.format &&
    version === NO_HISTORY.version &&
    Array.isArray(results) &&
    results.every(isResult)
  );
}

/** A result that is already there is brought up to date, never listed twice. */
export function withResults(history: History, added: readonly Result[]): History {
  const byId = new Map<string, Result>();
  for (const result of [...history.results, ...added])
    byId.set(result.id, { ...byId.get(result.id), ...result });
  return { ...history, results: [...byId.values()].sort((a, b) => a.started - b.started) };
}
