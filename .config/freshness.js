import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const withContents = (path) =>
  statSync(path).isDirectory()
    ? [path, ...readdirSync(path, { recursive: true }).map((name) => join(path, name))]
    : [path];

/** Whether a built file is missing, or older than any of these files or anything in these folders. */
export const isStale = (built, sources) =>
  sources.flatMap(withContents).some((path) => changedAt(path) > changedAt(built));
