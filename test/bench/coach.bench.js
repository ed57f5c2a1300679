// The darts coach: how fast a policy is solved, how near it is to a search of every mm, and what it is worth.
import { execFileSync } from 'node:child_process';
import { sigmaOfAverage } from '../../core/darts/coach/average.ts';
import { spreadOfVisits } from '../../core/darts/coach/estimate.ts';
import { visitFrom } from '../../core/darts/coach/finishing.ts';
import { computerThrow } from '../../core/darts/coach/opponent.ts';
import { createThrower } from '../../core/darts/coach/thrower.ts';
import { usualChart } from '../../core/darts/coach/usual-aim.ts';
import { runToEnd } from '../../core/pausable.ts';
import { seededRandom } from '../../core/random.ts';
import { sum } from '../../core/sum.ts';
import { solveLeg } from '../../dist/core/darts.js';
import { averageOfEquals, scoringVisits } from '../core/darts/coach/simulate.js';
import { visitsOnMillimetreGrid } from './coach-reference.js';
import { quantile, report } from './measure.js';

/** In a new process with V8's helper threads off, so that compiling counts and one core does it all. */
function coldSolveMs(sigma) {
  const script = `import { solveLeg } from '${new URL('../../dist/core/darts.js', import.meta.url)}';
    const before = process.cpuUsage();
    solveLeg(${sigma});
    const { user, system } = process.cpuUsage(before);
    console.log((user + system) / 1000);`;
  return +execFileSync(process.execPath, ['--single-threaded', '--input-type=module', '-e', script]);
}

for (const sigma of [5, 25, 40, 150])
  report(
    `501 policy, σ ${sigma}: processor time, cold`,
    quantile(
      [1, 2, 3].map(() => coldSolveMs(sigma)),
      0.5,
    ),
    'ms',
    1000,
  );

const chart = runToEnd(usualChart('double'));
for (const sigma of [25, 40]) {
  const [coached, usual] = [{}, { chart }].map((style) =>
    sum(runToEnd(runToEnd(createThrower({ sigma, out: 'double', ...style })).forecast(visitFrom(501)))),
  );
  report(`visits a leg by the usual chart, σ ${sigma}`, usual, 'visits');
  report(`visits a leg by the policy, σ ${sigma}`, coached, 'visits');
  report(`margin over the usual chart, σ ${sigma}`, 3 * (usual - coached), 'darts');
}

for (const sigma of [15, 25, 40, 60]) {
  const random = seededRandom(sigma);
  const errors = Array.from({ length: 40 }, () =>
    Math.abs(runToEnd(spreadOfVisits(scoringVisits(300, sigma, random))).sigma / sigma - 1),
  );
  report(`σ ${sigma} from 300 visits: error that 9 in 10 stay under`, 100 * quantile(errors, 0.9), '%', 10);
}

const strays = [20, 35, 50, 65, 80, 95, 110].map((average) => {
  const random = seededRandom(average);
  return Math.abs(
    averageOfEquals((turn) => computerThrow(turn, sigmaOfAverage(average), random).dart, 2000) - average,
  );
});
report("opponent's average over 2,000 legs: furthest from its setting", Math.max(...strays), 'points', 1.5);

// Last, as each of these takes over a minute.
for (const sigma of [25, 40]) {
  const policy = solveLeg(sigma);
  const excess = policy.advise(visitFrom(501)).expectedVisits / visitsOnMillimetreGrid(sigma, policy) - 1;
  report(`expected visits against a 1 mm grid of aims, σ ${sigma}`, 100 * Math.abs(excess), '%', 0.5);
}
