// One writer at a time. Each that wants the season leaves a ticket beside it, and holds the lock if it then sees
// no other. A ticket names its process, so one left by a kill is cleared at once; and no name is ever used
// again, so clearing a dead ticket can never take away a live one.
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../../core/season/context.ts';
import { DataError, codeOf, fileError } from '../errors.ts';
import { DRAFT_ENDING, companionOf } from '../files.ts';
import { tell } from '../terminal.ts';

/** For tickets whose process cannot be asked: on another computer, or with its number given out again. */
const STALE_AFTER_MS = 30_000;
const SAY_SO_AFTER_MS = 5000;
const GIVE_UP_AFTER_MS = 180_000;

const TICKET_ENDING = /^([\w-]*)\.(\d+)\.[\da-z]+\.lock$/;
const thisHost = (): string => hostname().replace(/[^\w-]/g, '');

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The hidden files beside this one whose names end in this way. */
function companions(path: string, ending: RegExp): { file: string; parts: string[] }[] {
  const start = basename(companionOf(path, ''));
  return readdirSync(dirname(path)).flatMap((name) => {
    const found = name.startsWith(start) && ending.exec(name.slice(start.length));
    return found ? { file: join(dirname(path), name), parts: found.slice(1) } : [];
  });
}

const madeAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? NaN;

/** The other tickets whose owners may be at work. The rest are cleared. */
function rivalsOf(path: string, ticket: string): unknown[] {
  // The disk's own clock, since a network drive's may be far from this computer's.
  const now = madeAt(ticket);
  return companions(path, TICKET_ENDING).filter(({ file, parts: [host, pid] }) => {
    if (file === ticket) return false;
    const isDead =
      Math.abs(now - madeAt(file)) > STALE_AFTER_MS || (host === thisHost() && !isRunning(Number(pid)));
    if (isDead) rmSync(file, { force: true });
    return !isDead;
  });
}

function tryToLock(path: string): string | undefined {
  const ticket = companionOf(path, `${thisHost()}.${process.pid}.${newId(Math.random)}.lock`);
  writeFileSync(ticket, '', { flag: 'wx' });
  if (!rivalsOf(path, ticket).length) return ticket;
  rmSync(ticket, { force: true });
}

async function waitForLock(path: string): Promise<string> {
  const start = Date.now();
  let hasSaidSo = false;
  while (Date.now() - start < GIVE_UP_AFTER_MS) {
    const ticket = tryToLock(path);
    if (ticket) return ticket;
    if (!hasSaidSo && Date.now() - start > SAY_SO_AFTER_MS) {
      tell(`Waiting for another dartmgr to finish with ${basename(path)}...`);
      hasSaidSo = true;
    }
    // The longer the queue has stood, the further its members spread out, so that one gets through.
    await sleep(10 + Math.random() * Math.min(100 + (Date.now() - start) / 10, 1000));
  }
  throw new DataError(`Another dartmgr is still changing ${path}. Let it finish, then try again.`);
}

/** `work` calls `confirm` just before it writes: a process that was suspended for long has lost its turn. */
export async function withLock<Value>(
  path: string,
  work: (confirm: () => void) => Promise<Value>,
): Promise<Value> {
  const ticket = await waitForLock(path).catch((error) => {
    throw fileError('change', path, error);
  });
  try {
    for (const { file } of companions(path, DRAFT_ENDING)) rmSync(file, { force: true });
    return await work(() => {
      if (!existsSync(ticket))
        throw new DataError(`Another dartmgr took over ${path} meanwhile. Nothing was changed: try again.`);
    });
  } finally {
    rmSync(ticket, { force: true });
  }
}
