import type { DateOrder } from './results/dates.ts';

export const CORRECTION_CHOICES = ['skip', 'replace', 'add'] as const;
export const TABLE_KINDS = ['results', 'fixtures', 'roster'] as const;

export interface ImportOptions {
  /** Adds the players and teams that results name, and the season lacks. */
  addPlayers?: boolean;
  /** Takes legs that were imported before. */
  asNew?: boolean;
  dateOrder?: DateOrder;
  /** What to do with a row that seems to correct an earlier one. By default, skip it. */
  corrections?: (typeof CORRECTION_CHOICES)[number];
}
