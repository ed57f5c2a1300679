import { sum } from '../sum.ts';
import type { Dice } from './dice.ts';
import { isUpper, UPPER_TARGET, type Offer, type Row, type Rules } from './rules.ts';

/** A filled row. */
export interface Turn extends Offer {
  /** Sorted. */
  dice: Dice;
  /** For a further Yahtzee. */
  bonus: number;
}

/** One player's card, added up. */
export interface Card {
  turns: readonly Turn[];
  open: Row[];
  /** Whether the Yahtzee row holds 50. */
  yahtzeeScored: boolean;
  upperTotal: number;
  upperBonus: number;
  lowerTotal: number;
  yahtzeeBonus: number;
  total: number;
}

export function addUpCard(rules: Rules, turns: readonly Turn[]): Card {
  const upperTotal = sum(turns.map(({ row, points }) => (isUpper(row) ? points : 0)));
  const lowerTotal = sum(turns.map(({ points }) => points)) - upperTotal;
  const upperBonus = upperTotal < UPPER_TARGET ? 0 : rules.upperBonus;
  const yahtzeeBonus = sum(turns.map(({ bonus }) => bonus));
  return {
    turns,
    open: rules.rows.filter((row) => !turns.some((turn) => turn.row === row)),
    yahtzeeScored: turns.some(({ row, points }) => row === 'yahtzee' && points > 0),
    upperTotal,
    upperBonus,
    lowerTotal,
    yahtzeeBonus,
    total: upperTotal + upperBonus + lowerTotal + yahtzeeBonus,
  };
}
