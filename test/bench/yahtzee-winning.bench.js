// Playing to win: the champion against the expert, how true its chances are, and what its advice costs.
import { execFileSync } from 'node:child_process';
import { solve } from '../../dist/core/yahtzee.js';
import { RULE_SETS, RULES } from '../../core/yahtzee/rules.ts';
import { mean, report } from './measure.js';
import { playAgainstExpert, playMatch, tryForecasts } from './yahtzee-matches.js';

const SEEDS = 2500;
const TIMED_GAMES = 10;

/** The contests of whole games for two, three and six, and the widest searches there are. */
function contestsOf(strategy, rules) {
  const card = (open) => ({ open, upperTotal: 45, total: 200, yahtzeeScored: !!RULES[rules].joker });
  const widest = [
    [card(['fives', 'sixes']), card(['fours', 'sixes'])],
    [card(['threeOfAKind', 'chance']), card(['fourOfAKind', 'chance'])],
    [card(['fours', 'sixes', 'chance']), { open: [], upperTotal: 0, total: 260 }],
    [
      ['ones', 'fives', 'sixes'],
      ...['ones', 'twos', 'threes', 'fours', 'fives'].map((row) => [row, 'chance']),
    ].map(card),
  ];
  const contests = widest.map((cards) => ({ cards, dice: [1, 2, 3, 5, 6], rollsLeft: 2 }));
  for (const players of [2, 3, 6])
    for (let seed = 1; seed <= TIMED_GAMES; seed++)
      playMatch(strategy, { rules, seed, seat: seed % players, players }, (contest) =>
        contests.push(contest),
      );
  return contests;
}

/** Solves and advises in a process of its own, so that the first advice is as cold as a player's. */
function coldCosts(rules, contests) {
  const script = `
    const { solve } = await import('${import.meta.resolve('../../dist/core/yahtzee.js')}');
    const contests = JSON.parse((await import('node:fs')).readFileSync(0));
    const memory = process.memoryUsage.rss();
    const strategy = solve('${rules}');
    const times = contests.map((contest) => {
      const start = performance.now();
      strategy.adviseToWin(contest);
      return performance.now() - start;
    });
    console.log(JSON.stringify([Math.max(...times), (process.resourceUsage().maxRSS * 1024 - memory) / 1e6]));`;
  const input = JSON.stringify(contests);
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { input }));
}

function reportMargin(name, { share, error }) {
  report(`${name}: the champion wins`, 100 * share, '%');
  report(`${name}: above a half by`, (share - 0.5) / error, 'standard errors');
}

function reportForecasts(name, tenths) {
  const gaps = tenths.map(({ count, surplus }) => (100 * surplus) / count);
  console.log(`  ${name}: won less forecast, by tenths: ${gaps.map((gap) => gap.toFixed(1)).join(' ')}`);
  report(`${name}: worst tenth`, Math.max(...gaps.map(Math.abs)), 'points', 3);
}

const margins = RULE_SETS.map((rules, index) => {
  const strategy = solve(rules);
  const [ms, megabytes] = coldCosts(rules, contestsOf(strategy, rules));
  report(`${rules}: slowest advice`, ms, 'ms', 100);
  report(`${rules}: peak memory, solving and advising`, megabytes, 'MB', 96);
  // Seeds of their own, so that the rule sets' errors are independent.
  const games = { rules, seeds: SEEDS, firstSeed: 1 + index * SEEDS };
  const margin = playAgainstExpert(strategy, games);
  reportMargin(rules, margin);
  reportForecasts(rules, tryForecasts(strategy, games));
  return margin;
});

const share = mean(margins.map(({ share }) => share));
const error = Math.hypot(...margins.map(({ error }) => error)) / margins.length;
reportMargin('all rule sets', { share, error });
if (share - 0.5 < 5 * error) process.exitCode = 1;

reportForecasts(
  'three players',
  tryForecasts(solve('classic'), { rules: 'classic', seeds: SEEDS, firstSeed: 1, players: 3 }),
);
