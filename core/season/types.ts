// The season as it is stored: facts, never totals. docs/season-format.md is its reference.
// Any object here may carry fields of a later minor version, so copy by spreading, never field by field.
import type { Format } from '../darts/x01/format.ts';
import type { Visit } from '../darts/game-kind.ts';
import type { Random } from '../random.ts';

/** The players' own clock, with no zone: `2025-08-24T19:03`, or `2025-08-24` where only the day is known. */
export type LocalTime = string;

/** What a merge takes or leaves as a whole. */
export interface Revised {
  /** One stamp for each edit since the record was made, oldest first. An older copy's history starts this one. */
  history?: string[];
}

export interface Entry extends Revised {
  id: string;
  /** The order of entry. */
  seq: number;
  /** The marker that a deletion leaves. */
  removed?: boolean;
  /** Names the row that it came from. Records with one key are one row, imported into two copies. */
  importKey?: string;
}

export interface Settings extends Revised {
  title: string;
  /** `null` for none. */
  dartLimit: number | null;
  format: Format;
  /** Marks sample data. */
  madeUp?: boolean;
}

export interface Player extends Entry {
  name: string;
  team?: string;
  division?: string;
}

/** The fact that two player records are one person, known by the first one's name, or are not. */
export interface Link extends Entry {
  players: [string, string];
  same: boolean;
}

/** One side of a leg: its visits, or else whichever figures were written down. */
export interface Side {
  /** Ids of player records: one, two for a pair, none for the computer. */
  players: string[];
  /** A handicap start, in place of the format's. */
  start?: number;
  visits?: Visit[];
  /** Darts thrown. Beside `visits` only the winner needs it, as it tells how many the checkout took. */
  darts?: number;
  high?: number;
  checkout?: number;
  left?: number;
}

export interface Match {
  id: string;
  /** Legs that win a set. Without it, the match goes to whoever won more legs. */
  legs?: number;
  /** Sets that win the match: 1 if left out. */
  sets?: number;
}

/** Handicap legs count for `wins` only; practice and legs against the computer for `nothing`. */
export type Counts = 'all' | 'wins' | 'nothing';

/** One completed leg. */
export interface Game extends Entry {
  played: LocalTime;
  format: Format;
  /** Two, or one in practice. */
  sides: Side[];
  /** An index into `sides`. */
  winner: number;
  /** The side that threw first, if known. */
  first?: number;
  /** The dart limit that it was played under. */
  limit: number | null;
  dud?: boolean;
  counts: Counts;
  match?: Match;
}

export interface Season {
  type: 'taproom-season';
  /** `major.minor`. */
  version: string;
  /** The random id of the season that this is a copy of, and of any that was merged in on purpose. */
  origins: string[];
  settings: Settings;
  players: Player[];
  links: Link[];
  /** In order of play, removed ones included: read them through `liveGames`. */
  games: Game[];
}

/** The time and chance that an edit needs. */
export interface EditContext {
  now: LocalTime;
  random: Random;
}

/** A game to add. Left out, `played` is now, `format` and `limit` are the season's, and `counts` follows the sides. */
export type NewGame = Pick<Game, 'sides' | 'winner'> & Partial<Omit<Game, 'seq' | 'history' | 'removed'>>;

export const ROLES = ['winner', 'loser'] as const;
export type Role = (typeof ROLES)[number];

/** A leg as a score sheet or a spreadsheet row has it. */
export interface Result extends Omit<NewGame, 'sides' | 'winner' | 'first'> {
  /** Player ids. */
  winner: string[];
  loser: string[];
  first?: Role;
  darts?: number;
  checkout?: number;
  winnerHigh?: number;
  /** In a dud. */
  winnerLeft?: number;
  winnerVisits?: Visit[];
  winnerStart?: number;
  loserDarts?: number;
  loserHigh?: number;
  loserLeft?: number;
  loserVisits?: Visit[];
  loserStart?: number;
}

/** One human being, derived from the player records that stand for them. */
export interface Person {
  /** The id of their leading record. Use it in games and edits. */
  id: string;
  name: string;
  team?: string;
  division?: string;
  removed: boolean;
  records: Player[];
}
