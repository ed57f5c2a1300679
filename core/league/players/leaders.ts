// The lists of leaders. One of a rate has a qualifying minimum, so that 1–0 does not top 14–1.
import { ranked } from '../../season/statistics/places.ts';
import type { Season } from '../../season/types.ts';
import { compareMatchRecords, matchesPlayed, matchRatio, playerFigures } from './figures.ts';
import type { FigureOptions, PlayerFigures } from './types.ts';

export interface Leader extends PlayerFigures {
  /** From 1. Those level share it. */
  rank: number;
  value: number;
  /** The value comes from incomplete data. */
  isAtLeast: boolean;
}

export interface LeaderList {
  /** All who qualify, the best first. */
  rows: Leader[];
  /** The matches, or for an average the legs, that it takes to be listed. 0 in a list that needs none. */
  minimum: number;
}

interface Measure {
  value(player: PlayerFigures): number | null;
  /** What the minimum is of. */
  played?(player: PlayerFigures): number;
  isAtLeast?(player: PlayerFigures): boolean;
  /** The higher value first, if left out. */
  compare?(a: PlayerFigures, b: PlayerFigures): number;
}

const MEASURES = {
  matches: { value: matchRatio, played: matchesPlayed, compare: compareMatchRecords },
  average: { value: (player) => player.average, played: (player) => player.averageLegs },
  mpr: { value: (player) => player.mpr, played: (player) => player.mprLegs },
  maximums: { value: (player) => player.maximums || null, isAtLeast: (player) => player.atLeast.maximums },
  highCheckout: { value: (player) => player.highCheckout },
  bestLeg: { value: (player) => player.bestLeg, compare: (a, b) => a.bestLeg! - b.bestLeg! },
  bestMarks: { value: (player) => player.bestMarks || null },
  awardPoints: {
    value: (player) => player.awardPoints || null,
    isAtLeast: (player) => player.atLeast.awardPoints,
  },
} satisfies Record<string, Measure>;

export type Leaders = Record<keyof typeof MEASURES, LeaderList>;

function listOf(players: readonly PlayerFigures[], measure: Measure, asked?: number): LeaderList {
  const { value, played, isAtLeast, compare = (a, b) => value(b)! - value(a)! } = measure;
  const most = players.reduce((highest, player) => Math.max(highest, played?.(player) ?? 0), 0);
  const minimum = played ? Math.max(asked ?? Math.ceil(most / 3), 1) : 0;
  const rows = players
    .filter((player) => value(player) !== null && (played?.(player) ?? 0) >= minimum)
    .map((player) => ({ ...player, value: value(player)!, isAtLeast: !!isAtLeast?.(player) }));
  return { rows: ranked(rows, compare), minimum };
}

/** By default the minimum is a third of the most that anyone in the list has played. */
export function leadersAmong(players: readonly PlayerFigures[], minimum?: number): Leaders {
  const lists = Object.entries(MEASURES).map(([name, measure]) => [name, listOf(players, measure, minimum)]);
  return Object.fromEntries(lists) as Leaders;
}

export const leaders = (season: Season, { minimum, ...options }: FigureOptions = {}): Leaders =>
  leadersAmong(playerFigures(season, options), minimum);
