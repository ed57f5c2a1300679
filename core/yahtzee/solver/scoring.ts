// Turns a rule set into the kernel's steps for a turn's end: what each roll is worth in its best row.
import { isYahtzee } from '../dice.ts';
import { isUpper, offersOf, yahtzeeBonusFor, type Row, type Rules } from '../rules.ts';
import { byLength, ROLLS, slotOf } from './holds.ts';
import { LANES, type Step } from './kernel.ts';
import { earningMark, effectOf, openRows, type Marks } from './table.ts';

/** One way to end a turn. Its slot is to hold the points, plus the worth of the card that follows. */
export interface Ending {
  slot: number;
  points: number;
  mark: Marks;
  upperGain: number;
}

export interface Scoring {
  /** From the endings' slots to the rolls'. */
  steps: Step[];
  endingsOf(marks: Marks): Ending[];
  /** Empties the endings' slots, so that a filled row is never the best. */
  clear(): void;
}

/** What an ending is worth. Points add up, which saves slots; chances of winning do not. */
export type Measure = 'points' | 'chance';

export function planScoring(
  rules: Rules,
  measure: Measure,
  cells: Float32Array,
  newSlot: () => number,
): Scoring {
  const endingOf = (slot: number, row: Row, written: number, points: number): Ending => {
    const { mark, upperGain } = effectOf(rules, row, written);
    return { slot, points, mark, upperGain };
  };

  // What a joker may do depends on the card, so the rules are asked for each. Other rolls are scored by steps.
  const jokers = ROLLS.filter((roll) => rules.joker && isYahtzee(roll)).map((roll) => ({
    roll,
    slot: slotOf(roll),
    offers: offersOf(rules, roll),
  }));
  const plainRolls = ROLLS.filter((roll) => !jokers.some((joker) => joker.roll === roll));

  // More points in a row are never worse than none, so the best zero is a floor for every roll.
  const bestZero = newSlot();
  const rowEndings = new Map(rules.rows.map((row) => [row, [endingOf(bestZero, row, 0, 0)]]));
  const outcomes = new Map<string, number>();
  const lowerOutcomes: { row: Row; points: number }[] = [];
  for (const [row, endings] of rowEndings)
    for (const points of new Set(plainRolls.map(rules.scorers[row]!).filter(Boolean)))
      if (isUpper(row) || measure === 'chance') {
        endings.push(endingOf(newSlot(), row, points, points));
        outcomes.set(row + points, endings.at(-1)!.slot);
      } else {
        // Every score in a lower row leads to the same card, so that is loaded once and steps add the points.
        endings[1] ??= endingOf(newSlot(), row, points, 0);
        lowerOutcomes.push({ row, points });
      }
  const lastEnding = Math.max(...[...rowEndings.values()].flat().map(({ slot }) => slot));

  const addPoints = lowerOutcomes.map(({ row, points }): Step => {
    const [constant, target] = [newSlot(), newSlot()];
    cells.fill(points, constant, constant + LANES);
    outcomes.set(row + points, target);
    return ['sum', target, rowEndings.get(row)![1].slot, constant];
  });
  const pickRow = plainRolls.map((roll): Step => {
    const scoring = rules.rows.flatMap((row) => outcomes.get(row + rules.scorers[row]!(roll)) ?? []);
    return ['max', slotOf(roll), bestZero, ...scoring];
  });

  return {
    steps: [...addPoints, ...byLength(pickRow)],
    endingsOf(marks) {
      const open = openRows(rules, marks);
      const endings: Ending[] = [];
      for (const row of open) for (const ending of rowEndings.get(row)!) endings.push(ending);
      for (const { roll, slot, offers } of jokers) {
        const bonus = yahtzeeBonusFor(rules, !!(marks & earningMark(rules)), roll);
        for (const { row, points } of offers(open)) endings.push(endingOf(slot, row, points, points + bonus));
      }
      return endings;
    },
    clear() {
      cells.fill(-Infinity, bestZero, lastEnding + LANES);
      for (const { slot } of jokers) cells.fill(-Infinity, slot, slot + LANES);
    },
  };
}
