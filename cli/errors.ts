import { explainImport } from '../core/import/explain.ts';
import { Refusal } from '../core/refusal.ts';

/** A fault that the user can mend. Its message names the cause and the way out, and is all that is shown. */
export class DataError extends Error {
  readonly exitCode: number = 1;
}

/** A wrong call: a missing, unknown or malformed argument. */
export class UsageError extends DataError {
  override readonly exitCode: number = 2;
}

const NOT_ALLOWED = 'it is open in another program, or you lack permission. Close it and try again';
const DISK_FULL = 'there is no room on the disk. Free some space and try again';
const NO_SUCH_PATH = 'there is no such file or folder. Check the spelling';
const CAUSES: Record<string, string> = {
  ENOENT: NO_SUCH_PATH,
  ENOTDIR: NO_SUCH_PATH,
  EISDIR: 'it is a folder. Name a file',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: NOT_ALLOWED,
  EROFS: 'the disk is read-only. Copy it somewhere else',
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: DISK_FULL,
  ENAMETOOLONG: 'the name is too long. Choose a shorter one',
};

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export const isUsersFault = (error: unknown): boolean =>
  error instanceof DataError || error instanceof Refusal;

export const messageOf = (error: unknown): string =>
  error instanceof Refusal ? explainImport(error) : error instanceof Error ? error.message : String(error);

/** Puts the file's name to a refusal that reading it met. */
export function inFile(path: string, error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const Fault = error.code === 'unknownEncoding' ? UsageError : DataError;
  return new Fault(explainImport(error, path));
}

/** Puts a system's error in plain words: `fileError('read', path, error)`. */
export const fileError = (verb: string, path: string, error: unknown): DataError =>
  error instanceof DataError
    ? error
    : new DataError(`Could not ${verb} ${path}: ${CAUSES[codeOf(error) ?? ''] ?? messageOf(error)}.`);
