import type { Entry } from '../../season/entry.ts';

/** What a user said that the columns of one layout are. Its id is made from all the headers, in whatever order. */
export interface ColumnChoice extends Entry {
  /** What each column is, by its header, or else by its number from 1. */
  columns: Record<string, string>;
}
