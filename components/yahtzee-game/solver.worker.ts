import type { Pausable } from '../../core/pausable.ts';
import { RULES, type RuleSet } from '../../core/yahtzee/rules.ts';
import { solveTable } from '../../core/yahtzee/solver/solve.ts';
import {
  strategyFrom,
  type Advice,
  type Position,
  type Strategy,
} from '../../core/yahtzee/solver/strategy.ts';
import { TABLE_VERSION, tableLength, type Table } from '../../core/yahtzee/solver/table.ts';

interface StoredTable {
  version: number;
  table: Table;
}

export default function createTasks(): {
  /** Takes up a stored table. If that will not do, solves the rule set and gives a table to store. */
  prepare(ruleSet: RuleSet, stored?: unknown): Pausable<StoredTable | undefined>;
  /** Without foresight, the advice is for the most points this turn, and needs no table. */
  advise(ruleSet: RuleSet, positions: Position[], foresight: boolean): Pausable<Advice[][]>;
} {
  const optimal: Partial<Record<RuleSet, Strategy>> = {};
  const greedy: typeof optimal = {};

  function* prepare(ruleSet: RuleSet, stored?: unknown): Pausable<StoredTable | undefined> {
    const rules = RULES[ruleSet];
    const { version, table: old } = (stored ?? {}) as StoredTable;
    const fits =
      version === TABLE_VERSION && old instanceof Float32Array && old.length === tableLength(rules);
    const table = fits ? old : yield* solveTable(rules);
    optimal[ruleSet] = strategyFrom(rules, table);
    return fits ? undefined : { version: TABLE_VERSION, table };
  }

  return {
    prepare,
    *advise(ruleSet, positions, foresight) {
      const rules = RULES[ruleSet];
      if (!foresight) greedy[ruleSet] ??= strategyFrom(rules, new Float32Array(tableLength(rules)));
      else if (!optimal[ruleSet]) yield* prepare(ruleSet);
      return positions.map((foresight ? optimal : greedy)[ruleSet]!.advise);
    },
  };
}
