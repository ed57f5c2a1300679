// The solver's time and memory from a cold start, and its strategy played through the game's own functions.
import { execFileSync } from 'node:child_process';
import { solve } from '../../core/yahtzee/index.ts';
import { RULE_SETS, RULES } from '../../core/yahtzee/rules.ts';
import { strategyFrom } from '../../core/yahtzee/solver/strategy.ts';
import { tableLength } from '../../core/yahtzee/solver/table.ts';
import { meanScore } from '../core/yahtzee/games.js';
import { quantile, report } from './measure.js';

const OPTIMAL_GAMES = 100_000;
const WEAKER_GAMES = 5000;
const COLD_STARTS = 5;

/** Solves with the built file in a process of its own. The memory is how far that process's peak rises. */
function coldSolve(rules, prelude = '') {
  const script = `${prelude}
    const { solve } = await import('${new URL('../../dist/core/yahtzee.js', import.meta.url)}');
    const [memory, start] = [process.memoryUsage.rss(), performance.now()];
    solve('${rules}');
    console.log(JSON.stringify([performance.now() - start, (process.resourceUsage().maxRSS * 1024 - memory) / 1e6]));`;
  const [ms, megabytes] = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
  return { ms, megabytes };
}

for (const rules of RULE_SETS) {
  const runs = Array.from({ length: COLD_STARTS }, () => coldSolve(rules));
  report(
    `${rules}: solve, median of ${COLD_STARTS} cold starts`,
    quantile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    'ms',
  );
  report(`${rules}: peak memory`, Math.max(...runs.map(({ megabytes }) => megabytes)), 'MB', 64);
}
report('classic: solve without WebAssembly', coldSolve('classic', 'delete globalThis.WebAssembly;').ms, 'ms');

for (const rules of RULE_SETS) {
  const optimal = solve(rules);
  const greedy = strategyFrom(RULES[rules], new Float32Array(tableLength(RULES[rules])));
  const { mean, error } = meanScore(rules, optimal, OPTIMAL_GAMES);
  report(`${rules}: mean of ${OPTIMAL_GAMES} optimal games`, mean, 'points');
  report(
    `${rules}: distance from ${optimal.expectedScore.toFixed(4)}`,
    Math.abs(mean - optimal.expectedScore) / error,
    'standard errors',
    3,
  );
  for (const [level, strategy] of Object.entries({ regular: optimal, beginner: greedy }))
    report(
      `${rules}: mean of ${WEAKER_GAMES} games by a ${level}`,
      meanScore(rules, strategy, WEAKER_GAMES, level).mean,
      'points',
    );
}
