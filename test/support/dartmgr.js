// Runs the built dartmgr (`npm run build -- cli`) in a folder of its own.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../dist/cli/dartmgr.js', import.meta.url));

export const onUnix = {
  skip: process.platform === 'win32' && 'Windows has no ulimit, and its links need privileges',
};

const root = mkdtempSync(join(tmpdir(), 'dartmgr-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** Waits for a process to end, and gives `{ code, stdout, stderr }`. */
export function outcomeOf(child) {
  const heard = { stdout: '', stderr: '' };
  for (const name of Object.keys(heard))
    child[name]?.setEncoding('utf8').on('data', (text) => (heard[name] += text));
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...heard })),
  );
}

/** An empty folder, and the ways to work in it. `env` is added to the program's environment. */
export function newFolder(env = {}) {
  const folder = mkdtempSync(join(root, 'league-'));
  const path = (name = '') => join(folder, name);
  const start = (...args) =>
    spawn(process.execPath, [PROGRAM, ...args], {
      cwd: folder,
      // Node reads extra certificates at every start, and dartmgr has no use for them.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
  const attempt = (...args) => outcomeOf(start(...args));

  /** Like `attempt`, but throws unless the command succeeds. */
  async function run(...args) {
    const outcome = await attempt(...args);
    if (outcome.code === 0) return outcome;
    throw new Error(`dartmgr ${args.join(' ')} ended with ${outcome.code}: ${outcome.stderr}`);
  }

  const write = (name, content) => writeFileSync(path(name), content);
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  return {
    path,
    start,
    attempt,
    run,
    json,
    write,
    /** Runs a line of `sh`, in which `dartmgr` is the program. */
    inShell: (line) =>
      outcomeOf(
        spawn('sh', ['-c', `dartmgr() { "$NODE" "$PROGRAM" "$@"; }; ${line}`], {
          cwd: folder,
          env: { ...process.env, NODE: process.execPath, PROGRAM },
        }),
      ),
    read: (name, encoding = 'utf8') => readFileSync(path(name), encoding),
    has: (name) => existsSync(path(name)),
    files: () => readdirSync(folder).sort(),
    report: (...args) => json('report', ...args),
    importText(content, ...args) {
      write('results.csv', content);
      return run('import', 'results.csv', '--add-players', ...args);
    },
  };
}

/** A folder with the empty season `league.season.json` in it. The arguments go to `init`. */
export async function newLeague(...args) {
  const league = newFolder();
  await league.run('init', 'League', ...args);
  return league;
}
