import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newId } from '../core/season/context.ts';
import { DataError, codeOf, fileError } from './errors.ts';

const LARGEST_FILE_MB = 250;

export function refuseIfOversize(path: string, bytes: number): void {
  if (bytes <= LARGEST_FILE_MB * 1e6) return;
  throw new DataError(
    `${path} is too large: ${Math.ceil(bytes / 1e6)} MB, and dartmgr takes ${LARGEST_FILE_MB} MB at most. ` +
      'Check that it is the right file, or split it by season.',
  );
}

export function readBytes(path: string): Buffer {
  try {
    refuseIfOversize(path, fs.statSync(path).size);
    return fs.readFileSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The first kilobyte, or nothing if it cannot be read. */
export function readStart(path: string): string {
  const start = Buffer.alloc(1024);
  try {
    return withHandle(path, (handle) => start.toString('utf8', 0, fs.readSync(handle, start)));
  } catch {
    return '';
  }
}

function withHandle<Value>(path: string, use: (handle: number) => Value): Value {
  const handle = fs.openSync(path, 'r');
  try {
    return use(handle);
  } finally {
    fs.closeSync(handle);
  }
}

/** Windows' shells leave `*.json` for the program to expand. */
export function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || fs.existsSync(path) || !fs.existsSync(dirname(path))) return [path];
  const literal = basename(path).replace(/[.+^${}()|[\]\\]/g, '\\$&');
  const pattern = new RegExp(`^(?!\\.)${literal.replaceAll('?', '.').replaceAll('*', '.*')}$`, 'i');
  const names = fs.readdirSync(dirname(path)).filter((name) => pattern.test(name));
  return names.length ? names.sort().map((name) => join(dirname(path), name)) : [path];
}

/** The file itself, where the path is a link to it. */
export function realPath(path: string): string {
  if (!fs.existsSync(path)) return path;
  try {
    // Only this one gives a name in its true case, so that two spellings of it share a lock.
    return fs.realpathSync.native(path);
  } catch {
    // It fails on some of Windows' network, virtual and RAM drives.
    return fs.realpathSync(path);
  }
}

export function isLink(path: string): boolean {
  try {
    return fs.lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Such a link may lead to a drive that is not plugged in, and a file written in its place would hide that one. */
export function refuseBrokenLink(path: string): void {
  if (fs.existsSync(path) || !isLink(path)) return;
  throw new DataError(
    `${path} is a link to ${fs.readlinkSync(path)}, which is not there. Bring that back, or delete the link.`,
  );
}

/** A hidden file beside this one: `.league.season.json.undo` for the ending `undo`. */
export const companionOf = (path: string, ending: string): string =>
  join(dirname(path), `.${basename(path).replace(/^\./, '')}.${ending}`);

/** Ends the name of a companion that a kill left half written. */
export const DRAFT_ENDING = /^(undo\.)?[\da-z]{12}\.tmp$/;

/**
 * A kill at any moment, or a full disk, leaves the old file or the new one. (The write-file-atomic package would
 * not do: it takes a short write on a filling disk for a whole one.)
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  beforeReplacing?: () => unknown,
): Promise<void> {
  const target = realPath(path);
  const draft = companionOf(target, `${newId(Math.random)}.tmp`);
  try {
    refuseBrokenLink(path);
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old) fs.accessSync(target, fs.constants.W_OK);
    fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) fs.chmodSync(draft, old.mode);
    await beforeReplacing?.();
    await renamePatiently(draft, target);
    flushFolder(dirname(target));
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw fileError('write', path, error);
  }
}

/** On Windows a virus scanner or a sync client holds a fresh file for a moment. */
async function renamePatiently(from: string, to: string, triesLeft = 10): Promise<void> {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (!triesLeft || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    await new Promise((resume) => setTimeout(resume, 100));
    await renamePatiently(from, to, triesLeft - 1);
  }
}

/** Makes the rename itself outlast a power cut. */
function flushFolder(folder: string): void {
  try {
    withHandle(folder, fs.fsyncSync);
  } catch {
    // Windows and some network drives cannot flush a folder. The file is in place all the same.
  }
}
