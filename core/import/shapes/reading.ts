// What a table of any shape is read into.
import type { Refusal } from '../../refusal.ts';
import type { Cells } from '../results/columns.ts';
import type { DateOrder } from '../results/dates.ts';
import type { Place } from '../tables/table.ts';

export interface LegRow extends Place {
  cells: Cells;
  /** What the source itself calls this leg, whatever its figures. */
  identity?: string;
}

export interface Problem extends Place {
  refusal: Refusal;
}

export interface Reading {
  legs: LegRow[];
  problems: Problem[];
  /** What was passed over, and why. */
  notes: string[];
  /** The order that the source is known to write dates in. */
  dateOrder?: DateOrder;
}
