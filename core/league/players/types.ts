// Players' figures over all their games. They are unrounded, and `null` where the data cannot give them.
import type { Person } from '../../season/types.ts';
import type { Day, FeatKind } from '../types.ts';

export interface FigureOptions {
  /** The last day that counts. */
  asOf?: Day;
  /** Only what was played after this day counts. */
  since?: Day;
  /** Lists only the players of this division, by its name, with all that they have played. */
  division?: string;
  /** Lists only the players with this label. */
  label?: string;
  /** The matches, or for an average the legs, that someone must have played to be listed. */
  minimum?: number;
  /** Lists only these, and is spared the legs of everyone else. */
  among?: readonly Person[];
}

/** The matches of one game, with so many players a side. */
export interface MatchesOfKind {
  game: 'x01' | 'cricket';
  players: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface Named {
  /** A person's. */
  id: string;
  name: string;
  /** By name, and as of the last day that counts. */
  team: string | null;
  division: string | null;
  labels: string[];
}

export interface PlayerFigures extends Named {
  matchesWon: number;
  matchesDrawn: number;
  matchesLost: number;
  /** x01 first, then the smaller sides. */
  byKind: MatchesOfKind[];
  legsWon: number;
  legsLost: number;
  /** For three darts, over `averageLegs` legs of x01. */
  average: number | null;
  averageLegs: number;
  /** Marks a round, over `mprLegs` legs of cricket. */
  mpr: number | null;
  mprLegs: number;
  /** 180s. */
  maximums: number;
  /** Checkouts of 100 or more. */
  highFinishes: number;
  highCheckout: number | null;
  /** The fewest darts to win a singles leg from the season's own start, or more. */
  bestLeg: number | null;
  /** The most marks in a visit. */
  bestMarks: number | null;
  /** `null` in a league with no bands. */
  awardPoints: number | null;
  /** Which counts come from incomplete data, and should be shown as "at least". */
  atLeast: { maximums: boolean; highFinishes: boolean; awardPoints: boolean };
}

/** A player's feats of one kind and value on one day, whether written on a card or shown by the visits. */
export interface PlayerFeat extends Named {
  kind: FeatKind;
  value: number;
  count: number;
  day: Day | null;
  fixture: string | null;
}
