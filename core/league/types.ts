// A team league as it is stored, in the lists of format 1.1: facts, never totals.
import type { GameFormat } from '../darts/game-format.ts';
import type { Entry, LocalTime } from '../season/entry.ts';

/** `2026-09-01`. */
export type Day = string;

/** The home team's, then the away team's. */
export type Both<Value> = [home: Value, away: Value];
export type Score = Both<number>;
/** An index into `Both`. */
export type End = 0 | 1;

export interface Venue extends Entry {
  name: string;
  /** 1 if left out. */
  boards?: number;
}

export interface Division extends Entry {
  name: string;
  /** 1 is the top. Those with none follow, in their order of entry. */
  rank?: number;
  /** The id of a card, in place of the league's. */
  card?: string;
  /** How many teams go up, and down. */
  promoted?: number;
  relegated?: number;
}

export interface Team extends Entry {
  name: string;
  /** Ids. */
  division?: string;
  venue?: string;
}

/** A team that a player has left. Their team now is on their own record, where format 1.0 has it. */
export interface Membership extends Entry {
  player: string;
  /** `null` for a time with no team. */
  team: string | null;
  /** Their last minute with it. */
  until: LocalTime;
}

/** One match of a card. */
export interface LineRule {
  game: GameFormat;
  /** Players a side. */
  players: number;
  legs: { bestOf: number } | { all: number };
  worth: number;
  /** A drawn match shares its worth. */
  per: 'match' | 'leg';
  /** It is played only when the score is level. */
  ifLevel?: boolean;
}

export interface Card extends Entry {
  name: string;
  lines: LineRule[];
}

export const TIE_BREAKS = ['difference', 'scored', 'wins', 'headToHead', 'legDifference'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** A band of award points. Each range is from and to, both included. */
export interface AwardBand {
  points: number;
  visit?: [number, number];
  checkout?: [number, number];
  marks?: [number, number];
}

export interface Rules {
  win: number;
  draw: number;
  loss: number;
  /** For each point scored on the card. */
  each: number;
  /** A bonus for losing by no more than `margin`. */
  closeLoss?: { margin: number; points: number };
  tieBreaks: TieBreak[];
  awards?: AwardBand[];
  /** The id of the card of any division that has none of its own. */
  card?: string;
  /** Of what is printed and published. */
  language?: string;
}

export interface Fixture extends Entry {
  /** As it was drawn. A postponement leaves it as it is. */
  date: Day | null;
  /** Ids of teams. */
  home: string;
  away: string;
  /** The id of a card, in place of the division's. */
  card?: string;
  /** The id of the cup tie that this is the card of. It is then in no table or list of fixtures. */
  tie?: string;
}

/** A fixture's total as it was written. It has the fixture's id. */
export interface WrittenScore extends Entry {
  score: Score;
}

/** A line as it was filled in. Without `legs` it is a line-up, whose result is that of the legs scored for it. */
export interface CardLine extends Entry {
  fixture: string;
  /** From 1. */
  line: number;
  /** Ids of player records, or none where the names are not known. */
  sides: Both<string[]>;
  legs?: Score;
  /** As the card had them on the night, so that a new card changes no past result. */
  game?: GameFormat;
  worth?: number;
  per?: LineRule['per'];
}

export const FEAT_KINDS = ['maximum', 'checkout', 'shortLeg', 'marks'] as const;
export type FeatKind = (typeof FEAT_KINDS)[number];

/** Something written beside a card's lines. */
export interface Feat extends Entry {
  fixture: string;
  player: string;
  kind: FeatKind;
  /** 180; the checkout; the darts of the leg; the marks of the visit. */
  value: number;
  /** How many times that night: 1 if left out. */
  count?: number;
}

/** What a secretary can rule. `team` is the id of the team that it names. */
export type Decision =
  | { kind: 'postponement'; fixture: string; to: Day | null }
  /** `team` is given the fixture, by `score`, which has the home team first. */
  | { kind: 'walkover'; fixture: string; team: string; score: Score }
  /** `team` loses the line. */
  | { kind: 'forfeit'; fixture: string; team: string; line: number }
  | { kind: 'void'; fixture: string }
  /** Negative points are points on. */
  | { kind: 'deduction'; team: string; points: number; date: Day }
  | { kind: 'withdrawal'; team: string; playedStand?: boolean; date: Day };

export type Ruling = Entry & Decision & { reason?: string };

export interface LeagueLists {
  cards?: Card[];
  /** One record at most. */
  leagueRules?: (Entry & Rules)[];
  venues?: Venue[];
  divisions?: Division[];
  teams?: Team[];
  memberships?: Membership[];
  fixtures?: Fixture[];
  scores?: WrittenScore[];
  cardLines?: CardLine[];
  feats?: Feat[];
  rulings?: Ruling[];
}
