import { sorted, type Dice } from '../dice.ts';
import { offersOf, UPPER_TARGET, yahtzeeBonusFor, type Row, type Rules } from '../rules.ts';
import { holdsWithin } from './holds.ts';
import { effectOf, indexOf, marksOf, type Table } from './table.ts';
import { createTurnSolver, type TurnSolver } from './turn.ts';

export interface Position {
  open: readonly Row[];
  upperTotal: number;
  /** Whether the Yahtzee row holds 50. */
  yahtzeeScored?: boolean;
  /** None before the turn's first roll, when `rollsLeft` is 3. */
  dice: Dice;
  rollsLeft: number;
}

export type Choice = { keep: number[] } | { score: Row };

/** `expected` is the points still to come, with the upper bonus only while the upper total is under 63. */
export type Advice = Choice & { expected: number };

export interface ScoreStrategy {
  /** Of a whole game. */
  expectedScore: number;
  /** Every legal choice, best first. Of equals, a row comes before a hold. */
  advise(position: Position): Advice[];
}

/** The strategy that trusts a table. It trusts the positions that it is given too. */
export function strategyFrom(rules: Rules, table: Table): ScoreStrategy {
  let turn: TurnSolver | undefined;
  return {
    expectedScore: table[0],
    advise({ open, upperTotal, yahtzeeScored, dice, rollsLeft }) {
      const marks = marksOf(rules, open, yahtzeeScored);
      const paid = upperTotal < UPPER_TARGET ? 0 : rules.upperBonus;
      if (!dice.length) return [{ keep: [], expected: table[indexOf(marks, upperTotal)] - paid }];

      const bonus = yahtzeeBonusFor(rules, yahtzeeScored, dice);
      const offers = offersOf(rules, dice)(open);
      const advice = offers.map(({ row, points }): Advice => {
        const { mark, upperGain } = effectOf(rules, row, points);
        const afterwards = table[indexOf(marks | mark, upperTotal + upperGain)];
        return { score: row, expected: points + bonus + afterwards - paid };
      });
      if (rollsLeft) {
        turn ??= createTurnSolver(rules, 'points');
        turn.clear();
        turn.load(table, 0, marks, [upperTotal], turn.endingsOf(marks));
        turn.solveHolds(rollsLeft);
        for (const keep of holdsWithin(sorted(dice)))
          advice.push({ keep, expected: turn.worthOfHold(0, keep) - paid });
      }
      return advice.sort((a, b) => b.expected - a.expected);
    },
  };
}
