import type { Pausable } from '../../pausable.ts';
import { FACES, sum } from '../dice.ts';
import { UPPER_TARGET, type Rules } from '../rules.ts';
import { LANES } from './kernel.ts';
import {
  earningMark,
  indexOf,
  openRows,
  possibleTotals,
  tableLength,
  UPPER_TOTALS,
  type Marks,
  type Table,
} from './table.ts';
import { createTurnSolver } from './turn.ts';

const UPPER_MARKS = 0b111111;

/** Every card there can be, by how many rows are open. Cards with as many open do not depend on one another. */
function cardsByOpenRows(rules: Rules): Marks[][] {
  const levels: Marks[][] = [];
  for (let marks = 0; marks < tableLength(rules) / UPPER_TOTALS; marks++) {
    const open = openRows(rules, marks);
    if (!(marks & earningMark(rules) && open.includes('yahtzee'))) (levels[open.length] ??= []).push(marks);
  }
  return levels;
}

/** The upper totals worth solving. Below `hopeless` the bonus is lost, and play is the same as when it is won. */
function totalsToSolve(marks: Marks): { totals: number[]; hopeless: number } {
  const mostToCome = 5 * sum(FACES.filter((face) => !(marks & (1 << (face - 1)))));
  const hopeless = Math.max(0, UPPER_TARGET - mostToCome);
  const inDoubt = possibleTotals(marks).filter((total) => total >= hopeless && total < UPPER_TARGET);
  return { totals: [...inDoubt, UPPER_TARGET], hopeless };
}

/** Fills the table, backwards from the full card. */
export function* solveTable(rules: Rules): Pausable<Table> {
  const table = new Float32Array(tableLength(rules));
  const turn = createTurnSolver(rules, table);
  const upperSections = Array.from({ length: UPPER_MARKS + 1 }, (_, marks) => totalsToSolve(marks));
  const [fullCards, ...levels] = cardsByOpenRows(rules);
  const cardCount = sum(levels.map((level) => level.length));
  /** Where each lane's result belongs. */
  const indexes = new Int32Array(LANES);
  let lanes = 0;
  let cardsDone = 0;

  function solveLanes(): void {
    turn.solveTurn();
    while (lanes) table[indexes[--lanes]] = turn.worthOfTurn(lanes);
  }

  function solveCard(marks: Marks): void {
    const endings = turn.endingsOf(marks);
    for (const total of upperSections[marks & UPPER_MARKS].totals) {
      if (!lanes) turn.clear();
      turn.load(lanes, marks, total, endings);
      indexes[lanes++] = indexOf(marks, total);
      if (lanes === LANES) solveLanes();
    }
  }

  for (const marks of fullCards) table[indexOf(marks, UPPER_TARGET)] = rules.upperBonus;
  for (const level of levels) {
    for (const marks of level) {
      solveCard(marks);
      yield ++cardsDone / cardCount;
    }
    solveLanes();
    for (const marks of level) {
      const withoutBonus = table[indexOf(marks, UPPER_TARGET)] - rules.upperBonus;
      table.fill(
        withoutBonus,
        indexOf(marks, 0),
        indexOf(marks, upperSections[marks & UPPER_MARKS].hopeless),
      );
    }
  }
  return table;
}
