import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { tilesLeft } from './game.ts';
import type { Game, Layout } from './types.ts';

const VERSION = 1;

/** The figures of one layout. A best is null until a game has set it. */
export interface LayoutRecord {
  readonly name: string;
  /** Tells apart layouts of one name. */
  readonly shape: number;
  readonly played: number;
  readonly won: number;
  /** How many of the wins were helped. */
  readonly wonHelped: number;
  readonly bestMs: number | null;
  readonly bestHelpedMs: number | null;
  readonly fewestLeft: number | null;
  readonly fewestLeftHelped: number | null;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Statistics {
  readonly version: typeof VERSION;
  readonly records: readonly LayoutRecord[];
}

export const NO_STATISTICS: Statistics = { version: VERSION, records: [] };

const UNPLAYED = {
  played: 0,
  won: 0,
  wonHelped: 0,
  bestMs: null,
  bestHelpedMs: null,
  fewestLeft: null,
  fewestLeftHelped: null,
  streak: 0,
  bestStreak: 0,
};

/** What the statistics need of a game that is won or given up. */
export interface GameResult extends Pick<LayoutRecord, 'name' | 'shape'> {
  readonly left: number;
  readonly elapsedMs: number;
  readonly helped: boolean;
}

const shapeOf = ({ slots }: Layout): number =>
  slots.flat().reduce((hash, place) => (hash * 31 + place) | 0, 0);

export const resultOf = (game: Game): GameResult => ({
  name: game.layout.name,
  shape: shapeOf(game.layout),
  left: tilesLeft(game),
  elapsedMs: game.elapsedMs,
  helped: game.helped,
});

const findRecord = (
  { records }: Statistics,
  { name, shape }: Pick<LayoutRecord, 'name' | 'shape'>,
): LayoutRecord =>
  records.find((record) => record.name === name && record.shape === shape) ?? { name, shape, ...UNPLAYED };

export const recordOf = (statistics: Statistics, layout: Layout): LayoutRecord =>
  findRecord(statistics, { name: layout.name, shape: shapeOf(layout) });

const least = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

/** Adds a game. The layout played last comes first. */
export function withResult(statistics: Statistics, result: GameResult): Statistics {
  const before = findRecord(statistics, result);
  const { left, helped, elapsedMs } = result;
  const won = Number(!left);
  const streak = won && before.streak + 1;
  const time = helped ? 'bestHelpedMs' : 'bestMs';
  const fewest = helped ? 'fewestLeftHelped' : 'fewestLeft';
  const after: LayoutRecord = {
    ...before,
    played: before.played + 1,
    won: before.won + won,
    wonHelped: before.wonHelped + (helped ? won : 0),
    [time]: least(before[time], won ? elapsedMs : null),
    [fewest]: least(before[fewest], left),
    streak,
    bestStreak: Math.max(streak, before.bestStreak),
  };
  return { version: VERSION, records: [after, ...statistics.records.filter((record) => record !== before)] };
}

/**
 * Two copies as one. They may share games, so counts are not added: a layout has those of the copy that played it
 * more, and the bests of both.
 */
export function joinStatistics(first: Statistics, second: Statistics): Statistics {
  const joined = first.records.map((ours): LayoutRecord => {
    const theirs = findRecord(second, ours);
    return {
      ...(theirs.played > ours.played ? theirs : ours),
      bestMs: least(ours.bestMs, theirs.bestMs),
      bestHelpedMs: least(ours.bestHelpedMs, theirs.bestHelpedMs),
      fewestLeft: least(ours.fewestLeft, theirs.fewestLeft),
      fewestLeftHelped: least(ours.fewestLeftHelped, theirs.fewestLeftHelped),
      bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    };
  });
  const others = second.records.filter((record) => !findRecord(first, record).played);
  return { version: VERSION, records: [...joined, ...others] };
}

const Figure = v.pipe(v.number(), v.finite());
const Best = v.nullable(Figure);

const StatisticsSchema = v.object({
  version: v.literal(VERSION),
  records: v.array(
    v.object({
      name: v.string(),
      shape: Figure,
      played: Figure,
      won: Figure,
      wonHelped: Figure,
      bestMs: Best,
      bestHelpedMs: Best,
      fewestLeft: Best,
      fewestLeftHelped: Best,
      streak: Figure,
      bestStreak: Figure,
    }),
  ),
});

const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** Nothing stored is no statistics yet. Throws a `Refusal<'newerVersion' | 'damaged'>`. */
export function readStatistics(stored: unknown): Statistics {
  if (stored === undefined) return NO_STATISTICS;
  const statistics = v.safeParse(StatisticsSchema, stored);
  if (!statistics.success) throw new Refusal(v.is(Newer, stored) ? 'newerVersion' : 'damaged');
  return statistics.output;
}
