// The season as it is stored: facts, never totals. docs/season-format.md is its reference.
// Any object here may carry fields of a later minor version, so copy by spreading, never field by field.
import type { Format } from '../darts/x01/format.ts';
import type { GameFormat } from '../darts/game-format.ts';
import type { Visit } from '../darts/game-kind.ts';
import type { ColumnChoice } from '../import/columns/types.ts';
import type { Random } from '../random.ts';
import type { CupLists } from '../league/cups/types.ts';
import type { LeagueLists } from '../league/types.ts';
import type { Entry, LocalTime, Revised } from './entry.ts';

export type { Entry, LocalTime, Revised };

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
  /** The name of their team now. Earlier ones are `memberships`. */
  team?: string;
  division?: string;
  /** Such as `women` or `rookies`. */
  labels?: string[];
  /** A stand-in, whose legs count for the team and for no list. */
  nobody?: boolean;
}

/** The fact that two player records are one person, known by the first one's name, or are not. */
export interface Link extends Entry {
  players: [string, string];
  same: boolean;
}

/** What one player threw of their side's leg. */
export interface Share {
  player: string;
  /** In x01. */
  points?: number;
  /** In cricket. */
  marks?: number;
  darts?: number;
  high?: number;
  checkout?: number;
}

/** One side of a leg: its visits, or else whichever figures were written down. */
export interface Side {
  /** Ids of player records: in the order that they throw. The computer's side has none. */
  players: string[];
  /** A handicap start, in place of the format's. */
  start?: number;
  visits?: Visit[];
  /** Darts thrown. Beside `visits` only the winner needs it, as it tells how many the checkout took. */
  darts?: number;
  /** The best visit: in cricket, its marks. */
  high?: number;
  checkout?: number;
  left?: number;
  /** How many 180s were written down. Those of a match whose legs are not told apart are on its first. */
  maximums?: number;
  /** In cricket, the marks that counted. */
  marks?: number;
  /** Each player's own figures, where there are no visits. Set aside unless they add up to the side's. */
  byPlayer?: Share[];
}

export interface Match {
  id: string;
  /** Legs that win a set. Without it, the match goes to whoever won more legs. */
  legs?: number;
  /** Sets that win the match: 1 if left out. */
  sets?: number;
  /** So many legs are all played, and the match can be drawn. */
  allLegs?: number;
  /** Only the score is known, and not the order of the legs. */
  unordered?: boolean;
  /** The id of the fixture whose card has this match, on that `line`, from 1. */
  fixture?: string;
  line?: number;
  /** Which of this leg's sides is the fixture's home team: the first, if left out. */
  home?: number;
}

/** Handicap legs count for `wins` only; practice and legs against the computer for `nothing`. */
export type Counts = 'all' | 'wins' | 'nothing';

/** One completed leg, of any game. */
export interface LegRecord extends Entry {
  played: LocalTime;
  format: GameFormat;
  /** One to eight. */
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

/** A leg that format 1.0 can hold: x01 for one side or two, of two players at most. */
export interface Game extends LegRecord {
  format: Format;
}

export interface Season extends LeagueLists, CupLists {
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
  /** The same for every other leg. `allLegs` reads both. */
  legs?: LegRecord[];
  columnChoices?: ColumnChoice[];
}

/** The time and chance that an edit needs. */
export interface EditContext {
  now: LocalTime;
  random: Random;
}

/** A game to add. Left out, `played` is now, `format` and `limit` are the season's, and `counts` follows the sides. */
export type NewGame = Pick<Game, 'sides' | 'winner'> & Partial<Omit<Game, 'seq' | 'history' | 'removed'>>;

/** The same for a leg of any game. */
export type NewLeg = Omit<NewGame, 'format'> & {
  format?: GameFormat;
  /** It takes the place of any leg with its import key, under an id of its own. */
  supersedes?: boolean;
};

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
  labels?: string[];
  nobody?: boolean;
  removed: boolean;
  records: Player[];
}
