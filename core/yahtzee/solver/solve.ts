import type { Pausable } from '../../pausable.ts';
import { sum } from '../../sum.ts';
import { UPPER_TARGET, type Rules } from '../rules.ts';
import { LANES } from './kernel.ts';
import {
  earningMark,
  effectOf,
  indexOf,
  tableLength,
  UPPER_TOTALS,
  type Marks,
  type Table,
} from './table.ts';
import { createTurnSolver } from './turn.ts';
import { UPPER_MARKS, upperSectionOf } from './upper-totals.ts';

/** Every card there can be, by how many rows are open. Cards with as many open do not depend on one another. */
function cardsByOpenRows(rules: Rules): Marks[][] {
  const levels: Marks[][] = [];
  const yahtzeeMark = effectOf(rules, 'yahtzee', 0).mark;
  for (let marks = 0; marks < tableLength(rules) / UPPER_TOTALS; marks++) {
    let open = 0;
    for (let row = 0; row < rules.rows.length; row++) if (!(marks & (1 << row))) open++;
    if (marks & yahtzeeMark || !(marks & earningMark(rules))) (levels[open] ??= []).push(marks);
  }
  return levels;
}

/** Fills the table, backwards from the full card. */
export function* solveTable(rules: Rules): Pausable<Table> {
  const table = new Float32Array(tableLength(rules));
  const turn = createTurnSolver(rules, 'points');
  const upperSections = Array.from({ length: UPPER_MARKS + 1 }, (_, marks) => upperSectionOf(marks));
  const [fullCards, ...levels] = cardsByOpenRows(rules);
  const cardCount = sum(levels.map((level) => level.length));
  /** Where each lane's result belongs. */
  const indexes = new Int32Array(LANES);
  let lanes = 0;
  let cardsDone = 0;

  function solveLanes(): void {
    const worths = turn.solveTurn();
    for (let lane = 0; lane < lanes; lane++) table[indexes[lane]] = worths[lane];
    lanes = 0;
  }

  function solveCard(marks: Marks): void {
    const endings = turn.endingsOf(marks);
    const { toSolve } = upperSections[marks & UPPER_MARKS];
    for (let done = 0; done < toSolve.length;) {
      const totals = toSolve.slice(done, done + LANES - lanes);
      if (!lanes) turn.clear();
      turn.load(table, lanes, marks, totals, endings);
      for (const total of totals) indexes[lanes++] = indexOf(marks, total);
      if (lanes === LANES) solveLanes();
      done += totals.length;
    }
  }

  function fillOtherTotals(marks: Marks): void {
    const { standIns } = upperSections[marks & UPPER_MARKS];
    const first = indexOf(marks, 0);
    const withoutBonus = table[first + UPPER_TARGET] - rules.upperBonus;
    for (let total = 0; total < UPPER_TARGET; total++)
      table[first + total] = standIns[total] < 0 ? withoutBonus : table[first + standIns[total]];
  }

  for (const marks of fullCards) table[indexOf(marks, UPPER_TARGET)] = rules.upperBonus;
  for (const level of levels) {
    for (const marks of level) {
      solveCard(marks);
      yield ++cardsDone / cardCount;
    }
    solveLanes();
    level.forEach(fillOtherTotals);
  }
  return table;
}
