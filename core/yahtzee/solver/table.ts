// The table holds what every card is worth between turns: the points still to come under best play. It counts the
// upper bonus as paid when the card is full, so that writing a row never has to think about it.
import { FACES } from '../dice.ts';
import { UPPER_TARGET, type Row, type Rules } from '../rules.ts';

export type Table = Float32Array;

/** Changes whenever the layout or a rule does, so that a stored table is never misread. */
export const TABLE_VERSION = 1;

/** A card, but for its upper total: a bit for each filled row, and one more while further Yahtzees earn a bonus. */
export type Marks = number;

export const UPPER_TOTALS = UPPER_TARGET + 1;

export const tableLength = (rules: Rules): number =>
  ((rules.yahtzeeBonus ? 2 : 1) * UPPER_TOTALS) << rules.rows.length;

export const earningMark = (rules: Rules): Marks => (rules.yahtzeeBonus ? 1 << rules.rows.length : 0);

export const openRows = (rules: Rules, marks: Marks): Row[] =>
  rules.rows.filter((_, index) => !(marks & (1 << index)));

export const marksOf = (rules: Rules, open: readonly Row[], yahtzeeScored?: boolean): Marks =>
  rules.rows.reduce(
    (marks, row, index) => (open.includes(row) ? marks : marks | (1 << index)),
    yahtzeeScored ? earningMark(rules) : 0,
  );

/** What writing points in a row does to a card. */
export function effectOf(rules: Rules, row: Row, points: number): { mark: Marks; upperGain: number } {
  const index = rules.rows.indexOf(row);
  return {
    mark: (1 << index) | (row === 'yahtzee' && points ? earningMark(rules) : 0),
    upperGain: index < FACES.length ? points : 0,
  };
}

export const indexOf = (marks: Marks, upperTotal: number): number =>
  marks * UPPER_TOTALS + Math.min(upperTotal, UPPER_TARGET);
