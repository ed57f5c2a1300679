// What every record of a season has.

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
