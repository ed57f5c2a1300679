// What is derived from a season. Figures are unrounded, and `null` where the data cannot give them.
import type { Format } from '../../darts/x01/format.ts';
import type { LocalTime } from '../types.ts';

export interface StatisticsOptions {
  /** The last day that counts: `2025-10-31`. */
  asOf?: string;
  /** Movement is from the standings at the end of this day. By default, a week before the latest game. */
  since?: string;
  /** The day by the caller's clock. A leg dated after it is not taken for the latest. */
  today?: string;
  /** Lists this division's players only, with all their legs. */
  division?: string;
  /** Players with fewer legs stand below all the others. */
  minGames?: number;
  /** Counts the legs of this format. By default, the season's own. */
  format?: Format;
  /** Counts pairs legs in place of singles, with a row for each pair. */
  pairs?: boolean;
}

/** A place on a top-ten board. */
export interface Mark {
  /** The `id` of a standing. */
  id: string;
  name: string;
  value: number;
  /** For a streak, its last win. */
  played: LocalTime;
}

export interface Standing {
  /** A person's id, or a pair's two joined by `+`. */
  id: string;
  name: string;
  team: string | null;
  division: string | null;
  /** From 1. Those level share it. */
  rank: number;
  /** Places gained since `since`; `null` for one who had not played by then. */
  movement: number | null;
  /** Whether they have played `minGames`. */
  qualified: boolean;
  wins: number;
  losses: number;
  /** 0 with no games. */
  winRatio: number;
  dpgw: number | null;
  average: number | null;
  /** +3 for three wins running, -2 for two losses, 0 with no games. */
  streak: number;
  firstNine: number | null;
  /** Visits of 100 to 139, of 140 to 179, and of 180. */
  tons: number | null;
  tonForties: number | null;
  maximums: number | null;
  /** Checkouts ÷ visits begun on a finish. */
  checkoutRate: number | null;
  highScore: number | null;
  highCheckout: number | null;
  bestGame: number | null;
  /** The last ten results, oldest first: `WWLW`. */
  form: string;
  /** Elo, from 1500. */
  rating: number;
}

export interface Statistics {
  title: string;
  /** Sample data, which should say so wherever it is shown. */
  madeUp: boolean;
  format: Format;
  /** The legs counted. */
  games: number;
  /** The day of the latest leg counted, and the day that movement is from. `null` with no legs. */
  latest: string | null;
  since: string | null;
  standings: Standing[];
  highScores: Mark[];
  highCheckouts: Mark[];
  bestGames: Mark[];
  /** Streaks that a loss has ended. */
  streaks: Mark[];
  runningStreaks: Mark[];
}

export interface WinRecord {
  name: string;
  wins: number;
  losses: number;
  winRatio: number;
}

/** A row of the table of matches, where a draw is half a win. */
export interface MatchRecord extends WinRecord {
  rank: number;
  draws: number;
  legDifference: number;
}

/** What one side did in one leg. */
export interface SideFigures {
  darts: number | null;
  points: number | null;
  high: number | null;
  checkout: number | null;
  /** The points of each visit, 0 for a bust; `null` for a result without visits. */
  scores: number[] | null;
  /** Visits begun on a finish. */
  chances: number;
}

/** One day on which a player played. */
export interface ProgressPoint {
  day: string;
  wins: number;
  losses: number;
  /** That day's average, and the season's up to its end. */
  average: number | null;
  seasonAverage: number | null;
  /** The share won of the last ten legs, 0 to 1. */
  form: number;
}
