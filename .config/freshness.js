import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const withContents = (path) =>
  statSync(path).isDirectory()
    ? [path, ...readdirSync(path, { recursive: true }).map((name) => join(path, name))]
    : [path];

/** When any of these files, or anything in these folders, last changed. */
export const lastChange = (sources) => Math.max(...sources.flatMap(withContents).map(changedAt));

/** Whether a built file is missing, or older than its sources. */
export const isStale = (built, sources) => lastChange(sources) > changedAt(built);
