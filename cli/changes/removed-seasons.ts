// A removed season is moved to a folder beside it, where the user can see it and get it back.
import { existsSync, mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { DataError, fileError } from '../errors.ts';
import { companionOf, isLink, realPath } from '../files.ts';
import { firstFree } from '../output.ts';

export const REMOVED_FOLDER = 'removed-seasons';

export const removedPath = (seasonPath: string, name: string): string =>
  join(dirname(seasonPath), REMOVED_FOLDER, name);

const isTaken = (path: string): boolean => existsSync(path) || isLink(path);

/** The name that this season would have among the removed ones. */
export const nameAside = (path: string): string =>
  firstFree(basename(path), (name) => !isTaken(removedPath(path, name)));

/** The season that it leads to stays where it is, so a relative link must be made afresh. */
function moveLink(from: string, to: string): void {
  const [oldFolder, newFolder] = [from, to].map((path) => realPath(dirname(path)));
  const target = readlinkSync(from);
  symlinkSync(isAbsolute(target) ? target : relative(newFolder, resolve(oldFolder, target)), to);
  rmSync(from);
  // While the link was away, a copy of the season's journal stood here for `undo`.
  rmSync(companionOf(to, 'undo'), { force: true });
}

export function moveSeason(from: string, to: string, dryRun?: boolean): void {
  if (!existsSync(from)) throw new DataError(`${from} is no longer there.`);
  if (isTaken(to)) throw new DataError(`${to} is already there. Rename or remove it first.`);
  if (dryRun) return;
  try {
    mkdirSync(dirname(to), { recursive: true });
    if (isLink(from)) moveLink(from, to);
    else renameSync(from, to);
  } catch (error) {
    throw fileError('move', from, error);
  }
}
