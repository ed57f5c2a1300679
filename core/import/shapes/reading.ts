// What a table of any shape is read into. It still has names and written dates: the season gives them their meaning.
import type { GameFormat } from '../../darts/game-format.ts';
import type { Both, FeatKind, Score } from '../../league/types.ts';
import type { Refusal } from '../../refusal.ts';
import type { Match, Share } from '../../season/types.ts';
import type { FittedColumn } from '../columns/fit.ts';
import type { Note } from '../notes.ts';
import type { Cells } from '../results/columns.ts';
import type { DateOrder } from '../results/dates.ts';
import type { Place } from '../tables/table.ts';
import type { Maximums } from './maximums.ts';

export interface LegRow extends Place {
  cells: Cells;
  /** What the source itself calls this leg, whatever its figures. */
  identity?: string;
  /** Where cells cannot hold the figures: each player's own, by name, for the winners and then the losers. */
  shares?: [Share[], Share[]];
  isCricket?: boolean;
  maximums?: Maximums;
  /** What the source tells of each player, in place of the cells for teams. */
  people?: RosterRow[];
  /** In a fixture, 0 if the winners were at home, else 1. */
  home?: number;
  /** Its place on a card, once its fixture is known. */
  onCard?: Match;
}

/** A match of which only the score is known. In a draw, the winner is whoever is named first. */
export interface MatchRow extends Place {
  cells: Cells;
  legs: [won: number, lost: number];
  maximums?: Maximums;
}

export interface LineRow extends Place {
  /** Its number on the card, if the source gives one. */
  number?: number;
  game?: GameFormat;
  worth?: number;
  per?: 'match' | 'leg';
  /** How many play a side. */
  size: number;
  sides: Both<string[]>;
  /** The legs won, or else each leg. */
  legs?: Score;
  played?: LegRow[];
  feats: { player: string; kind: FeatKind; value: number; count?: number }[];
}

export interface FixtureRow extends Place {
  date?: string;
  teams: Both<string>;
  division?: string;
  venue?: string;
  score?: Score;
  lines: LineRow[];
}

/** Whatever one row says of a player, a team or a venue. */
export interface RosterRow extends Place {
  player?: string;
  labels?: string[];
  team?: string;
  division?: string;
  venue?: string;
  boards?: number;
}

export interface Problem extends Place {
  refusal: Refusal;
}

export type ShapeName = 'dartConnect' | 'legs' | 'playerRows' | 'matches' | 'fixtures' | 'cards' | 'roster';

/** How one header was understood, for a user to see and put right. */
export interface Layout extends Place {
  id: string;
  /** Left out if the rows under it were passed over. */
  shape?: ShapeName;
  columns: FittedColumn[];
}

export interface Reading {
  legs: LegRow[];
  matches: MatchRow[];
  fixtures: FixtureRow[];
  roster: RosterRow[];
  layouts: Layout[];
  problems: Problem[];
  /** What was passed over, and why. */
  notes: Note[];
  /** The order that the source is known to write dates in. */
  dateOrder?: DateOrder;
}

export function joinReadings(parts: readonly Partial<Reading>[]): Reading {
  const dated = parts.filter(
    ({ legs, matches, fixtures }) => legs?.length || matches?.length || fixtures?.length,
  );
  const notes = parts.flatMap((part) => part.notes ?? []);
  return {
    legs: parts.flatMap(({ legs = [] }) => legs),
    matches: parts.flatMap(({ matches = [] }) => matches),
    fixtures: parts.flatMap(({ fixtures = [] }) => fixtures),
    roster: parts.flatMap(({ roster = [] }) => roster),
    layouts: parts.flatMap(({ layouts = [] }) => layouts),
    problems: parts.flatMap(({ problems = [] }) => problems),
    notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()],
    dateOrder: dated.every(({ dateOrder }) => dateOrder) ? dated[0]?.dateOrder : undefined,
  };
}

export const countRows = ({ legs, matches, fixtures, roster }: Reading): number =>
  legs.length + matches.length + fixtures.length + roster.length;
