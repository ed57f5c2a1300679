// What other programs call. Their arguments are checked here, so that the rest can trust its own.
import { runToEnd } from '../pausable.ts';
import { isRoll, type Dice } from './dice.ts';
import { RULE_SETS, RULES, UPPER_TARGET, type Row, type Rules, type RuleSet } from './rules.ts';
import { MOST_PLAYERS } from './setup.ts';
import { solveTable } from './solver/solve.ts';
import type { Position } from './solver/strategy.ts';
import { marksOf } from './solver/table.ts';
import { possibleTotals, UPPER_MARKS } from './solver/upper-totals.ts';
import { winningStrategyFrom, type Contest, type Standing, type Strategy } from './winning/strategy.ts';

function check(holds: boolean, message: () => string): void {
  if (!holds) throw new RangeError(message());
}

function rulesNamed(name: RuleSet): Rules {
  check(RULE_SETS.includes(name), () => `"${name}" is not a rule set. Use: ${RULE_SETS.join(', ')}.`);
  return RULES[name];
}

const checkRow = ({ rows }: Rules, row: Row): void =>
  check(rows.includes(row), () => `"${row}" is not a row under these rules. Use: ${rows.join(', ')}.`);

const checkRoll = (dice: Dice): void =>
  check(isRoll(dice), () => `${JSON.stringify(dice)} is not a roll. Give five whole numbers from 1 to 6.`);

const knownTotals: number[][] = [];

/** Working these out takes longer than giving advice does, so each is kept. */
function totalsFor(rules: Rules, open: readonly Row[]): number[] {
  const marks = marksOf(rules, open) & UPPER_MARKS;
  return (knownTotals[marks] ??= possibleTotals(marks));
}

function checkCard(rules: Rules, { open, upperTotal, yahtzeeScored }: Omit<Standing, 'total'>): void {
  check(
    Array.isArray(open) && new Set(open).size === open.length,
    () => '`open` must list rows, and none twice.',
  );
  for (const row of open) checkRow(rules, row);
  check(
    Number.isInteger(upperTotal) &&
      (upperTotal >= UPPER_TARGET || totalsFor(rules, open).includes(upperTotal)),
    () => `The filled upper rows cannot add up to ${upperTotal}. Check \`open\` and \`upperTotal\`.`,
  );
  check(
    !yahtzeeScored || !open.includes('yahtzee'),
    () => 'The Yahtzee row cannot both be open and hold 50. Check `open` and `yahtzeeScored`.',
  );
}

function checkPosition(rules: Rules, position: Position): void {
  const { open, dice, rollsLeft } = position;
  check(open?.length > 0, () => '`open` must list at least one row, and none twice.');
  checkCard(rules, position);
  if (rollsLeft === 3 && dice?.length === 0) return;
  checkRoll(dice);
  check([0, 1, 2].includes(rollsLeft), () => `\`rollsLeft\` is ${rollsLeft}. After a roll it is 0, 1 or 2.`);
}

function checkContest(rules: Rules, { cards, dice, rollsLeft }: Contest): void {
  check(
    Array.isArray(cards) && cards.length > 1 && cards.length <= MOST_PLAYERS,
    () =>
      `\`cards\` must list 2 to ${MOST_PLAYERS} cards. To beat a score, give it as a card with no open row.`,
  );
  checkPosition(rules, { ...cards[0], dice, rollsLeft });
  for (const card of cards) {
    check(
      Number.isSafeInteger(card?.total) && card.total >= 0,
      () => `A card's \`total\` is ${card?.total}. Give a whole number, 0 or more.`,
    );
    // Only its total matters once a card is full.
    if (card.open?.length !== 0) checkCard(rules, card);
  }
}

/** What the dice score in a row of an empty card. */
export function scoreRoll(dice: Dice, row: Row, ruleSet: RuleSet = 'classic'): number {
  const rules = rulesNamed(ruleSet);
  checkRow(rules, row);
  checkRoll(dice);
  return rules.scorers[row]!(dice);
}

/** Computes the best play, afresh and on this thread. */
export function solve(ruleSet: RuleSet = 'classic'): Strategy {
  const rules = rulesNamed(ruleSet);
  const { expectedScore, advise, adviseToWin } = winningStrategyFrom(rules, runToEnd(solveTable(rules)));
  return {
    expectedScore,
    advise(position) {
      checkPosition(rules, position);
      return advise(position);
    },
    adviseToWin(contest) {
      checkContest(rules, contest);
      return adviseToWin(contest);
    },
  };
}
