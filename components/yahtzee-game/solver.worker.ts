import type { Pausable } from '../../core/pausable.ts';
import { RULES, type RuleSet } from '../../core/yahtzee/rules.ts';
import { solveTable } from '../../core/yahtzee/solver/solve.ts';
import {
  strategyFrom,
  type Advice,
  type Position,
  type ScoreStrategy,
} from '../../core/yahtzee/solver/strategy.ts';
import { TABLE_VERSION, tableLength, type Table } from '../../core/yahtzee/solver/table.ts';
import {
  winningStrategyFrom,
  type Contest,
  type Strategy,
  type WinAdvice,
} from '../../core/yahtzee/winning/strategy.ts';

interface StoredTable {
  version: number;
  table: Table;
}

export default function createTasks(): {
  /** Takes up a stored table. If that will not do, solves the rule set and gives a table to store. */
  prepare(ruleSet: RuleSet, stored?: unknown): Pausable<StoredTable | undefined>;
  /** Without foresight, the advice is for the most points this turn, and needs no table. */
  advise(ruleSet: RuleSet, positions: Position[], foresight: boolean): Pausable<Advice[][]>;
  adviseToWin(ruleSet: RuleSet, contests: Contest[]): Pausable<WinAdvice[][]>;
} {
  const optimal: Partial<Record<RuleSet, Strategy>> = {};
  const greedy: Partial<Record<RuleSet, ScoreStrategy>> = {};

  function* prepare(ruleSet: RuleSet, stored?: unknown): Pausable<StoredTable | undefined> {
    const rules = RULES[ruleSet];
    const { version, table: old } = (stored ?? {}) as StoredTable;
    const fits =
      version === TABLE_VERSION && old instanceof Float32Array && old.length === tableLength(rules);
    const table = fits ? old : yield* solveTable(rules);
    optimal[ruleSet] = winningStrategyFrom(rules, table);
    return fits ? undefined : { version: TABLE_VERSION, table };
  }

  function* strategyFor(ruleSet: RuleSet): Pausable<Strategy> {
    if (!optimal[ruleSet]) yield* prepare(ruleSet);
    return optimal[ruleSet]!;
  }

  return {
    prepare,
    *advise(ruleSet, positions, foresight) {
      const rules = RULES[ruleSet];
      const strategy = foresight
        ? yield* strategyFor(ruleSet)
        : (greedy[ruleSet] ??= strategyFrom(rules, new Float32Array(tableLength(rules))));
      return positions.map(strategy.advise);
    },
    *adviseToWin(ruleSet, contests) {
      const strategy = yield* strategyFor(ruleSet);
      const answers = [];
      for (const contest of contests) {
        answers.push(strategy.adviseToWin(contest));
        yield;
      }
      return answers;
    },
  };
}
