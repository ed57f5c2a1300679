// A cup as it is stored: who entered and how it is drawn, and each tie's result. The bracket is derived from those.
import type { Entry } from '../../season/entry.ts';
import type { Both, Day, End, Score } from '../types.ts';

export interface Cup extends Entry {
  name: string;
  /** Whose ids the entrants are. */
  of: 'teams' | 'players';
  /** The best seed first. Each is one team, one player, or a pair. */
  entrants: string[][];
  /** With one, each round is drawn afresh, by lots that this number fixes. Without, the cup is seeded. */
  lot?: number;
  /** Played before the knock-out, which the top `advance` of each reach. */
  groups?: { count: number; advance: number };
  /** The length of the last rounds, the final last. The first also holds for any before it, and for the groups. */
  bestOf?: number[];
  /** The days of the knock-out's rounds, from the first. */
  dates?: Day[];
}

/** The result of a tie, as it was written. Its id is the tie's place in the cup. */
export interface TieResult extends Entry {
  cup: string;
  /** Who played. The result stands only while the tie is between these two. */
  sides: Both<string[]>;
  score?: Score;
  /** The side that goes through without playing. */
  walkover?: End;
}

export interface CupLists {
  cups?: Cup[];
  ties?: TieResult[];
}

export interface Entrant {
  /** `Ann & Bob` for a pair. */
  name: string;
  /** Of a team, or of player records. */
  ids: string[];
  /** Their place on the list of entrants, from 1. */
  seed: number;
}

export interface Tie {
  id: string;
  cupId: string;
  /** `Semi-finals`, `Group A`: in English. */
  stage: string;
  /** `null` for a bye, or a side not yet known. */
  sides: Both<Entrant | null>;
  /** `waiting` for a side; `started` while the scorer's match is unfinished. */
  status: 'bye' | 'waiting' | 'ready' | 'started' | 'played' | 'walkover';
  score: Score | null;
  /** `null` until it is decided, and for a drawn tie in a group. */
  winner: End | null;
  bestOf: number | null;
  /** As in a group. */
  canBeDrawn: boolean;
  date: Day | null;
  /** The `match.id` for its legs, once both sides are known. */
  matchId: string | null;
  /** The ties of the round before whose winners meet here, once that has been drawn. */
  from: Both<number> | null;
  /** What the scorer's finished match gave, where a written score says otherwise. */
  scoreOfLegs: Score | null;
}

export interface GroupRow {
  entrant: Entrant;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  for: number;
  against: number;
  points: number;
  /** Known once the group is complete. */
  isThrough: boolean;
}

export interface Group {
  /** `A`, `B`… */
  letter: string;
  /** The best first. */
  rows: GroupRow[];
  /** In order of play. */
  ties: Tie[];
}

export interface CupView {
  cup: Cup;
  entrants: Entrant[];
  groups: Group[];
  /** The knock-out, the final last. In a seeded cup, ties 2n and 2n + 1 lead to tie n of the next round. */
  rounds: Tie[][];
  winner: Entrant | null;
}
