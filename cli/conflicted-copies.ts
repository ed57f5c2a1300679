// Where two computers changed a season at once, a sync service keeps one version under another name.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isLink, realPath } from './files.ts';
import { warn } from './terminal.ts';

const hinted = new Set<string>();

/**
 * Dropbox, Nextcloud and Syncthing say "conflict". OneDrive adds the computer's name, and Google Drive and iCloud
 * a number, which tells only between `.season` and `.json`.
 */
function isConflictedCopy(name: string, season: string): boolean {
  const stem = season.replace(/(\.season)?\.json$/i, '');
  if (name === season || !name.startsWith(stem) || !/\.json$/i.test(name)) return false;
  const ending = name.slice(stem.length);
  return /^( \([^)]*|\.sync-|[-_])[ck]onfli[ck]?t/i.test(ending) || /^\.season([-_ (]|\.sync-)/i.test(ending);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // A season can be open to someone who may not list its folder.
    return [];
  }
}

/** Once for each season, and not for the copies that are being merged. */
export function hintAtConflictedCopies(path: string, beingMerged: string[]): void {
  if (hinted.has(path)) return;
  hinted.add(path);
  const season = isLink(path) ? realPath(path) : path;
  const copies = namesIn(dirname(season))
    .filter((name) => isConflictedCopy(name, basename(season)))
    .map((name) => join(dirname(season), name))
    .filter((copy) => !beingMerged.map(realPath).includes(realPath(copy)));
  for (const copy of copies)
    warn(
      `${copy} looks like a sync service's copy of this season, and may hold changes that it lacks.\n` +
        `Merge it, then delete it: dartmgr merge "${copy}" --season "${path}"`,
    );
}
