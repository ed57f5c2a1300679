// The one definition of the rules: the game scores with it, and the solver plans with it.
import { sum } from '../sum.ts';
import { countOf, FACES, isYahtzee, type Dice } from './dice.ts';

const UPPER_ROWS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;

export type Row =
  | (typeof UPPER_ROWS)[number]
  | 'onePair'
  | 'twoPairs'
  | 'threeOfAKind'
  | 'fourOfAKind'
  | 'fullHouse'
  | 'smallStraight'
  | 'largeStraight'
  | 'yahtzee'
  | 'chance';

export type RuleSet = 'classic' | 'official' | 'free-joker' | 'yatzy';

type Scorers = Partial<Record<Row, (dice: Dice) => number>>;

export interface Rules {
  /** In the card's order. The first six are the upper section. */
  rows: Row[];
  scorers: Scorers;
  upperBonus: number;
  /** Paid for each further Yahtzee while that row holds 50. */
  yahtzeeBonus: number;
  joker?: 'forced' | 'free';
}

/** A row that the dice may go in, and what they would score there. */
export interface Offer {
  row: Row;
  points: number;
}

/** The upper total that earns the bonus. */
export const UPPER_TARGET = 63;

const FIXED_POINTS: Partial<Record<Row, number>> = { fullHouse: 25, smallStraight: 30, largeStraight: 40 };

export const isUpper = (row: Row): boolean => (UPPER_ROWS as readonly Row[]).includes(row);

/** The faces that at least so many dice show, lowest first. */
const groupsOf = (dice: Dice, size: number): number[] => FACES.filter((face) => countOf(dice, face) >= size);
const highestGroup = (dice: Dice, size: number): number => size * (groupsOf(dice, size).pop() ?? 0);
const hasTwoPairs = (dice: Dice): boolean => groupsOf(dice, 2).length > 1;
const isFullHouse = (dice: Dice): boolean => hasTwoPairs(dice) && highestGroup(dice, 3) > 0;
const hasRun = (dice: Dice, run: RegExp): boolean => run.test(groupsOf(dice, 1).join(''));

const upper: Scorers = Object.fromEntries(
  UPPER_ROWS.map((row, index) => [row, (dice: Dice) => countOf(dice, index + 1) * (index + 1)]),
);

const american = {
  ...upper,
  threeOfAKind: (dice) => highestGroup(dice, 3) && sum(dice),
  fourOfAKind: (dice) => highestGroup(dice, 4) && sum(dice),
  fullHouse: (dice) => (isFullHouse(dice) ? FIXED_POINTS.fullHouse! : 0),
  smallStraight: (dice) => (hasRun(dice, /1234|2345|3456/) ? FIXED_POINTS.smallStraight! : 0),
  largeStraight: (dice) => (hasRun(dice, /12345|23456/) ? FIXED_POINTS.largeStraight! : 0),
  yahtzee: (dice) => (isYahtzee(dice) ? 50 : 0),
  chance: sum,
} satisfies Scorers;

const classic: Scorers = {
  ...american,
  fullHouse: (dice) => (isYahtzee(dice) ? FIXED_POINTS.fullHouse! : american.fullHouse(dice)),
};

const scandinavian: Scorers = {
  ...upper,
  onePair: (dice) => highestGroup(dice, 2),
  twoPairs: (dice) => (hasTwoPairs(dice) ? 2 * sum(groupsOf(dice, 2)) : 0),
  threeOfAKind: (dice) => highestGroup(dice, 3),
  fourOfAKind: (dice) => highestGroup(dice, 4),
  smallStraight: (dice) => (hasRun(dice, /12345/) ? 15 : 0),
  largeStraight: (dice) => (hasRun(dice, /23456/) ? 20 : 0),
  fullHouse: (dice) => (isFullHouse(dice) ? sum(dice) : 0),
  chance: sum,
  yahtzee: american.yahtzee,
};

const defineRules = (scorers: Scorers, upperBonus: number, joker?: Rules['joker']): Rules => ({
  rows: Object.keys(scorers) as Row[],
  scorers,
  upperBonus,
  yahtzeeBonus: joker ? 100 : 0,
  joker,
});

export const RULES: Record<RuleSet, Rules> = {
  classic: defineRules(classic, 35),
  official: defineRules(american, 35, 'forced'),
  'free-joker': defineRules(american, 35, 'free'),
  yatzy: defineRules(scandinavian, 50),
};

export const RULE_SETS = Object.keys(RULES) as RuleSet[];

/** How five alike may be scored once the Yahtzee row is filled. */
export type Joker =
  /** The upper row of their face must be used. */
  | 'ownRow'
  /** Any lower row, at full value. */
  | 'lowerRow'
  /** No lower row is left: a zero in an upper one. */
  | 'zero'
  /** Any row, at full value. */
  | 'anyRow'
  /** Any row, but as plain dice while the upper row of their face is open. */
  | 'notYet';

export function jokerFor({ joker }: Rules, open: readonly Row[], dice: Dice): Joker | undefined {
  if (!joker || open.includes('yahtzee') || !isYahtzee(dice)) return undefined;
  const ownRowIsOpen = open.includes(UPPER_ROWS[dice[0] - 1]);
  if (joker === 'free') return ownRowIsOpen ? 'notYet' : 'anyRow';
  return ownRowIsOpen ? 'ownRow' : open.every(isUpper) ? 'zero' : 'lowerRow';
}

/** Gives a function from a card's open rows to what the dice may do there. It scores each row only once. */
export function offersOf(rules: Rules, dice: Dice): (open: readonly Row[]) => Offer[] {
  const known = new Map<Row, number>();
  const plain = (row: Row): number => known.get(row) ?? known.set(row, rules.scorers[row]!(dice)).get(row)!;
  return (open) => {
    const joker = jokerFor(rules, open, dice);
    if (joker === 'ownRow') open = [UPPER_ROWS[dice[0] - 1]];
    if (joker === 'lowerRow') open = open.filter((row) => !isUpper(row));
    const paysInFull = joker === 'lowerRow' || joker === 'anyRow';
    return open.map((row) => ({ row, points: (paysInFull && FIXED_POINTS[row]) || plain(row) }));
  };
}

export const yahtzeeBonusFor = (rules: Rules, yahtzeeScored: boolean | undefined, dice: Dice): number =>
  yahtzeeScored && isYahtzee(dice) ? rules.yahtzeeBonus : 0;
