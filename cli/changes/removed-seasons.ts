// A removed season is moved to a folder beside it, where the user can see it and get it back.
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DataError, fileError } from '../errors.ts';
import { firstFree } from '../output.ts';

export const REMOVED_FOLDER = 'removed-seasons';

export const removedPath = (seasonPath: string, name: string): string =>
  join(dirname(seasonPath), REMOVED_FOLDER, name);

/** The name that this season would have among the removed ones. */
export const nameAside = (path: string): string =>
  firstFree(basename(path), (name) => !existsSync(removedPath(path, name)));

export function moveSeason(from: string, to: string, dryRun?: boolean): void {
  if (!existsSync(from)) throw new DataError(`${from} is no longer there.`);
  if (existsSync(to)) throw new DataError(`${to} is already there. Rename or remove it first.`);
  if (dryRun) return;
  try {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  } catch (error) {
    throw fileError('move', from, error);
  }
}
