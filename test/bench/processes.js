// Times whole processes, each in turn with its baseline.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { newFolder, PROGRAM } from '../support/dartmgr.js';
import { quantile, report, timeMs } from './measure.js';

const RUNS = 9;
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const folder = newFolder();
folder.write(
  'peak.cjs',
  "process.on('exit', () => require('fs').writeSync(3, `${process.resourceUsage().maxRSS}`));",
);

function runOnce({ args, before }) {
  before?.();
  let outcome;
  // Extra certificates slow every start of Node alike, which would flatter each ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const options = { cwd: ROOT, env, stdio: ['ignore', 'ignore', 'pipe', 'pipe'] };
  const ms = timeMs(
    () => (outcome = spawnSync(process.execPath, ['-r', folder.path('peak.cjs'), ...args], options)),
  );
  if (outcome.status !== 0) throw new Error(`${args.join(' ')}: ${outcome.stderr}`);
  return { ms, peak: Number(outcome.output[3]) };
}

/** The median time and peak memory of each job. */
export function race(...jobs) {
  const rounds = Array.from({ length: RUNS }, () => jobs.map(runOnce));
  const median = (job, figure) =>
    quantile(
      rounds.map((round) => round[job][figure]),
      0.5,
    );
  return jobs.map((_, job) => ({ ms: median(job, 'ms'), peak: median(job, 'peak') }));
}

const script = (code, ...args) => ({ args: ['-e', code, ...args] });
export const dartmgr = (...args) => ({ args: [PROGRAM, ...args] });
export const parsing = (...files) =>
  script(
    "process.argv.slice(1).map((file) => JSON.parse(require('fs').readFileSync(file, 'utf8')))",
    ...files,
  );

export function compare(name, own, baselineName, baseline, limit) {
  report(name, own.ms, 'ms');
  report(`  against ${baselineName}`, own.ms / baseline.ms, '×', limit);
}
