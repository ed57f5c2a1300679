// Estimates how a card's points to come are spread. Their mean is the table's, and so exact. Around it, the upper
// bonus and Yahtzees are lumps that come or not, and the other rows add up to a bell.
import { sum } from '../../sum.ts';
import { isUpper, UPPER_TARGET, type Row } from '../rules.ts';
import { earningMark, indexOf, marksOf, type Table } from '../solver/table.ts';
import type { Cards, CardState } from './cards.ts';
import type { Endgame, Reach } from './endgame.ts';

/** With this many open rows or fewer, a card's own curve takes the estimate's place. */
export const ENDGAME_ROWS = 2;

// These were fitted to games of optimal play. `npm run bench -- yahtzee-winning` checks them.
/** With n turns left, a row gets about n to this power whole turns' worth of tries. */
const ROW_TRIES = 0.6;
const YAHTZEE_TRIES = 0.83;
/** The chance of five alike in a turn spent on it. */
const YAHTZEE_CHANCE = 0.046;
/** Chasing the bonus costs points, so its worth in the table understates its chance: more so with more turns left. */
const BONUS_CHASE = -0.27;
/** How far the upper rows themselves differ between a bonus won and lost, in their standard deviations. */
const BONUS_DRAG = 1;
const MOST_YAHTZEES = 3;
/** The logistic curve with this slope is the closest to the normal one. */
const BELL_SLOPE = 1.702;

interface Lump {
  chance: number;
  points: number;
}

/** What a turn spent on one row gives: how often nothing, and otherwise the mean and the variance. */
interface RowAlone {
  miss: number;
  mean: number;
  variance: number;
}

export class Outlooks {
  readonly #cards: Cards;
  readonly #endgame: Endgame;
  readonly #table: Table;
  readonly #rows = new Map<Row, RowAlone>();

  constructor(cards: Cards, endgame: Endgame, table: Table) {
    this.#cards = cards;
    this.#endgame = endgame;
    this.#table = table;
  }

  /** Unlike the endgame's, this takes fractions of points too. */
  reachOf(card: CardState): Reach {
    return card.open.length > ENDGAME_ROWS ? this.#estimate(card) : this.#fromCurve(card);
  }

  #meanOf({ index, upperTotal }: CardState): number {
    return this.#table[index] - (upperTotal < UPPER_TARGET ? 0 : this.#cards.rules.upperBonus);
  }

  /** The curve is that of a player who knows what is needed. One who does not gets less, so it is moved to the mean. */
  #fromCurve(card: CardState): Reach {
    const reach = this.#endgame.reachOf(card);
    let excess = -0.5 - this.#meanOf(card);
    for (let points = 0; reach(points); points++) excess += reach(points);
    return (points) => {
      const whole = Math.floor(points + excess);
      const part = points + excess - whole;
      return reach(whole) * (1 - part) + reach(whole + 1) * part;
    };
  }

  #estimate(card: CardState): Reach {
    const tries = card.open.length ** ROW_TRIES;
    let [upper, lower] = [0, 0];
    for (const row of card.open) {
      if (row === 'yahtzee') continue;
      const { miss, mean, variance } = this.#rowAlone(row);
      const hit = 1 - miss ** tries;
      if (isUpper(row)) upper += variance;
      else lower += hit * variance + hit * (1 - hit) * mean ** 2;
    }
    const bonus = this.#bonusChance(card);
    const drag = BONUS_DRAG * Math.sqrt(upper);
    const lumps = this.#yahtzeeLumps(card)
      .flatMap(({ chance, points }) => [
        { chance: chance * (1 - bonus), points },
        { chance: chance * bonus, points: points + this.#cards.rules.upperBonus + drag },
      ])
      .filter(({ chance }) => chance);
    const base = this.#meanOf(card) - sum(lumps.map(({ chance, points }) => chance * points));
    const slope = BELL_SLOPE / Math.sqrt(lower + upper - bonus * (1 - bonus) * drag ** 2);
    const bells = lumps.map(({ chance, points }) => ({ chance, ease: Math.exp(-slope * points) }));
    return (needed) => {
      const oddsAgainst = Math.exp(slope * (needed - base));
      let total = 0;
      for (const { chance, ease } of bells) total += chance / (1 + oddsAgainst * ease);
      return total;
    };
  }

  #bonusChance({ index, marks, upperTotal, open }: CardState): number {
    if (upperTotal === UPPER_TARGET) return 0;
    const share =
      1 + (this.#table[index] - this.#table[indexOf(marks, UPPER_TARGET)]) / this.#cards.rules.upperBonus;
    return Math.min(Math.max(share, 0), 1) ** (open.length ** BONUS_CHASE);
  }

  /** For each number of Yahtzees to come, which is about Poisson. */
  #yahtzeeLumps({ marks, open }: CardState): Lump[] {
    const { rules } = this.#cards;
    const isOpen = open.includes('yahtzee');
    if (!isOpen && !(marks & earningMark(rules))) return [{ chance: 1, points: 0 }];
    const rate = YAHTZEE_CHANCE * open.length ** YAHTZEE_TRIES;
    const first = isOpen ? this.#rowAlone('yahtzee').mean : rules.yahtzeeBonus;
    const lumps = [{ chance: Math.exp(-rate), points: 0 }];
    for (let count = 1; count < (rules.yahtzeeBonus ? MOST_YAHTZEES + 1 : 2); count++)
      lumps.push({
        chance: (lumps[count - 1].chance * rate) / count,
        points: first + (count - 1) * rules.yahtzeeBonus,
      });
    lumps.at(-1)!.chance += 1 - sum(lumps.map(({ chance }) => chance));
    return lumps;
  }

  #rowAlone(row: Row): RowAlone {
    if (!this.#rows.has(row)) {
      const cards = this.#cards;
      const outcomes = cards.outcomesOf(cards.stateOf(marksOf(cards.rules, [row]), UPPER_TARGET));
      const [hit, mean, square] = cards.playTurns(
        [0, 1, 2].map((power) => ({ outcomes, chanceAfter: ({ gain }) => gain && gain ** power })),
      );
      const variance = Math.max(square / hit - (mean / hit) ** 2, 0);
      this.#rows.set(row, { miss: Math.max(1 - hit, 0), mean: mean / hit, variance });
    }
    return this.#rows.get(row)!;
  }
}
