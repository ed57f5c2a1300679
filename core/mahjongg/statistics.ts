import { positionOf } from './game.ts';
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

export function recordOf({ records }: Statistics, { name, slots }: Layout): LayoutRecord {
  const shape = slots.flat().reduce((hash, place) => (hash * 31 + place) | 0, 0);
  return (
    records.find((record) => record.name === name && record.shape === shape) ?? { name, shape, ...UNPLAYED }
  );
}

/** Adds a game that is won or given up. The layout played last comes first. */
export function withGame(statistics: Statistics, game: Game): Statistics {
  const before = recordOf(statistics, game.layout);
  const { left } = positionOf(game);
  const won = Number(!left);
  const streak = won && before.streak + 1;
  const time = game.helped ? 'bestHelpedMs' : 'bestMs';
  const fewest = game.helped ? 'fewestLeftHelped' : 'fewestLeft';
  const after: LayoutRecord = {
    ...before,
    played: before.played + 1,
    won: before.won + won,
    wonHelped: before.wonHelped + (game.helped ? won : 0),
    [time]: won ? Math.min(game.elapsedMs, before[time] ?? Infinity) : before[time],
    [fewest]: Math.min(left, before[fewest] ?? left),
    streak,
    bestStreak: Math.max(streak, before.bestStreak),
  };
  return { version: VERSION, records: [after, ...statistics.records.filter((record) => record !== before)] };
}

const isRecord = (record?: LayoutRecord): boolean =>
  typeof record?.name === 'string' &&
  Object.entries({ shape: 0, ...UNPLAYED }).every(([key, unset]) => {
    const value = record[key as keyof LayoutRecord];
    return value === unset || Number.isFinite(value);
  });

/** Reads stored statistics, where nothing stored is none yet. Null if they are damaged, or of a later version. */
export function parseStatistics(stored: unknown = NO_STATISTICS): Statistics | null {
  const statistics = stored as Statistics | null;
  return statistics?.version === VERSION &&
    Array.isArray(statistics.records) &&
    statistics.records.every(isRecord)
    ? statistics
    : null;
}
