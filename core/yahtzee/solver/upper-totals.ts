// Of a card's 64 upper totals, fewer than half need solving: the rest cannot occur, or play just like another.
import { FACES } from '../dice.ts';
import { UPPER_TARGET } from '../rules.ts';
import { UPPER_TOTALS, type Marks } from './table.ts';

export const UPPER_MARKS = 0b111111;

export interface UpperSection {
  toSolve: number[];
  /**
   * For each total, the lowest that needs just as much from the open rows: with only sixes open, 58 and 62 both
   * play like 57. Negative where the bonus is lost, and play is the same as when it is won.
   */
  standIns: number[];
}

/** What the marked upper rows can add up to, any sum above the target counting as the target. */
export function possibleTotals(marks: Marks): number[] {
  const totals = new Set([0]);
  for (const face of FACES)
    if (marks & (1 << (face - 1)))
      for (const total of [...totals])
        for (let count = 1; count <= 5; count++) totals.add(Math.min(total + count * face, UPPER_TARGET));
  return [...totals].sort((a, b) => a - b);
}

export function upperSectionOf(marks: Marks): UpperSection {
  const gains = new Set(possibleTotals(~marks));
  const standIns: number[] = [];
  for (let total = 0; total < UPPER_TOTALS; total++)
    standIns.push(gains.has(UPPER_TARGET - total) ? total : (standIns.at(-1) ?? -1));
  const needed = new Set([...possibleTotals(marks), UPPER_TARGET].map((total) => standIns[total]));
  return { toSolve: [...needed].filter((total) => total >= 0), standIns };
}
