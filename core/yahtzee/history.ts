// Finished games. The stored history and the exported file are the same value.
import * as v from 'valibot';
import { sum } from '../sum.ts';
import { isYahtzee } from './dice.ts';
import { readFormat, versionAfter } from './format.ts';
import { cardAt } from './game.ts';
import { challengeOf } from './link.ts';
import type { RuleSet } from './rules.ts';
import type { Save } from './save.ts';
import { DICE_SOURCES, PlayerSchema, RuleSetSchema, type DiceSource, type Player } from './setup.ts';

const FORMAT = 'taproom-yahtzee-history';
const VERSION = 1;
const LAST_DATE = 8.64e15;
/** Thirteen Yahtzees under the official rules. */
export const HIGHEST_SCORE = 1575;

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
  lost?: number | null;
  /** Whether it won the upper bonus, and how many Yahtzees it scored. The first release kept neither. */
  bonus?: boolean;
  yahtzees?: number;
  /** Opponents who have no result of their own: computers, and the sender of a challenge. */
  rivals?: Rival[];
  /** Set if it came from a file, so that the import can be undone. */
  imported?: Import;
}

export interface Rival extends Player {
  score: number;
}

export interface Import {
  file: string;
  /** In milliseconds since 1970. */
  at: number;
}

export interface History {
  format: typeof FORMAT;
  version: typeof VERSION;
  /** Oldest first. */
  results: Result[];
}

/** None of these alters a score, and doing one twice is the same as doing it once. */
export type HistoryChange =
  | { add: readonly Result[] }
  /** Deleted, or the game's last row was taken back. */
  | { remove: readonly Result[] }
  /** Fills in `lost`, if the result is still there. */
  | { reviewed: Result };

export const NO_HISTORY: History = { format: FORMAT, version: VERSION, results: [] };

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

// Loose, so that fields which a later release adds are written back.
const ResultSchema = v.looseObject({
  id: v.string(),
  started: upTo(LAST_DATE),
  rules: RuleSetSchema,
  name: v.string(),
  score: upTo(HIGHEST_SCORE),
  source: v.picklist(DICE_SOURCES),
  helped: v.boolean(),
  lost: v.nullish(upTo(HIGHEST_SCORE)),
  bonus: v.optional(v.boolean()),
  yahtzees: v.optional(upTo(HIGHEST_SCORE)),
  rivals: v.optional(v.array(v.object({ ...PlayerSchema.entries, score: upTo(HIGHEST_SCORE) }))),
  imported: v.optional(v.object({ file: v.string(), at: upTo(LAST_DATE) })),
});

const HistorySchema = v.looseObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  results: v.array(ResultSchema),
});

const NewerHistorySchema = v.object({ format: v.literal(FORMAT), version: versionAfter(VERSION) });

/** Throws a refusal if this is a later release's, or no history at all. */
export const readHistory = (data: unknown): History => readFormat(HistorySchema, NewerHistorySchema, data);

/** The results of a finished game, by seat. Computers have none. */
export function resultsOf({ game, notes }: Save): Map<number, Result> {
  const { started, helped } = notes;
  const { rules, players, source, seed } = game.setup;
  const rivals = players.flatMap((player, seat) =>
    player.level ? { ...player, score: cardAt(game, seat).total } : [],
  );
  const sent = challengeOf(notes)?.game;
  if (sent) rivals.push({ ...sent.setup.players[0], score: cardAt(sent, 0).total });
  const results = new Map<number, Result>();
  players.forEach(({ name, level }, seat) => {
    if (level) return;
    const { total: score, upperBonus, turns } = cardAt(game, seat);
    const yahtzees = turns.filter(({ dice }) => isYahtzee(dice)).length;
    const id = [started, seed, seat].join('-');
    results.set(seat, {
      id,
      started,
      rules,
      name,
      score,
      source,
      helped,
      bonus: upperBonus > 0,
      yahtzees,
      rivals,
    });
  });
  return results;
}

/** The same for everyone who sat at one table. */
export const tableOf = ({ id }: Result): string => id.replace(/-\d$/, '');

export const seedOf = ({ id }: Result): number => Number(id.split('-')[1]);

/** Two tabs that are cut off from each other can finish one game in two ways. Both scores then stand. */
const identityOf = ({ id, score }: Result): string => `${score} ${id}`;

export const findResult = ({ results }: History, result: Result): Result | undefined =>
  results.find((known) => identityOf(known) === identityOf(result));

export function resultsMissingFrom({ results }: History, others: readonly Result[]): Result[] {
  const known = new Set(results.map(identityOf));
  return others.filter((result) => !known.has(identityOf(result)) && known.add(identityOf(result)));
}

/** The history as a file. Where its games once came from means nothing elsewhere. */
export const exportOf = (history: History): string =>
  JSON.stringify(history, (key, value: unknown) => (key === 'imported' ? undefined : value));

export function changeHistory(history: History, change: HistoryChange): History {
  const results = new Map(history.results.map((result) => [identityOf(result), result]));
  const fillIn = (result: Result): unknown =>
    results.set(identityOf(result), { ...result, ...results.get(identityOf(result)) });
  if ('add' in change) change.add.forEach(fillIn);
  else if ('remove' in change) for (const result of change.remove) results.delete(identityOf(result));
  else if (results.has(identityOf(change.reviewed))) fillIn(change.reviewed);
  return { ...history, results: [...results.values()].sort((a, b) => a.started - b.started) };
}

export const bestResults = (results: readonly Result[], count: number): Result[] =>
  results.toSorted((a, b) => b.score - a.score).slice(0, count);

/** The points lost in each reviewed game, and their running mean. Helped games say little about the player. */
export function mistakeTrend(
  results: readonly Result[],
  meanOf: number,
): { lost: number[]; means: number[] } {
  const lost = results.flatMap(({ helped, lost }) => (helped ? [] : (lost ?? [])));
  const means = lost.map((_, index) => {
    const recent = lost.slice(Math.max(0, index + 1 - meanOf), index + 1);
    return sum(recent) / recent.length;
  });
  return { lost, means };
}
