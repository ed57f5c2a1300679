// Brings a folder up to date with a site. A file is dartmgr's own only while it is just as dartmgr left it.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { DataError, fileError } from '../errors.ts';
import { readBytes, writeAtomically } from '../files.ts';

/** Lists what was written: for each name, the digests that it may have. */
const RECORD = '.taproom-site.json';
const NAMES_SHOWN = 3;

const recordSchema = v.object({ version: v.literal(1), files: v.record(v.string(), v.array(v.string())) });

type Digests = Map<string, string[]>;

/** Git and FTP may change the ends of lines, which is no edit. */
const digestOf = (text: string): string =>
  createHash('sha256').update(text.replaceAll('\r', '')).digest('base64url');

function namesIn(folder: string): Set<string> {
  try {
    const found = statSync(folder, { throwIfNoEntry: false });
    if (found && !found.isDirectory())
      throw new DataError(`${folder} is a file. Name a folder for the site.`);
    return new Set(found && readdirSync(folder));
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

function readRecord(path: string): Digests {
  const text = readBytes(path).toString();
  try {
    return new Map(Object.entries(v.parse(recordSchema, JSON.parse(text)).files));
  } catch {
    throw new DataError(
      `${path} is damaged, so dartmgr cannot tell its own files. Publish to an empty folder.`,
    );
  }
}

const writeRecord = (folder: string, digests: Digests): Promise<void> =>
  writeAtomically(join(folder, RECORD), JSON.stringify({ version: 1, files: Object.fromEntries(digests) }));

function refuseOthers(folder: string, names: string[]): void {
  if (!names.length) return;
  const shown =
    names.slice(0, NAMES_SHOWN).join(', ') +
    (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '');
  throw new DataError(
    `${folder} has ${shown}, which dartmgr did not write or which was changed since. Nothing was written. Move that away, or publish to another folder.`,
  );
}

export interface SiteChanges {
  written: string[];
  /** Its own files that the site no longer has. */
  removed: string[];
}

export async function writeSite(
  folder: string,
  files: Map<string, string>,
  dryRun = false,
): Promise<SiteChanges> {
  const present = namesIn(folder);
  const recorded: Digests = present.has(RECORD) ? readRecord(join(folder, RECORD)) : new Map();
  const wanted: Digests = new Map([...files].map(([name, text]) => [name, [digestOf(text)]]));

  // Asked of the disk and not of the listing, since it may take Index.html for index.html.
  const found = new Map<string, string>();
  for (const name of [...present]
    .filter((name) => recorded.has(name) && !files.has(name))
    .concat([...files.keys()])) {
    const entry = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (entry) found.set(name, entry.isFile() ? digestOf(readBytes(join(folder, name)).toString()) : '');
  }
  const isOwn = (name: string): boolean => !!recorded.get(name)?.includes(found.get(name)!);
  const written = [...files.keys()].filter((name) => found.get(name) !== wanted.get(name)![0]);
  const removed = [...found.keys()].filter((name) => !files.has(name) && isOwn(name));
  refuseOthers(
    folder,
    written.filter((name) => found.has(name) && !isOwn(name)),
  );
  if (dryRun) return { written, removed };

  try {
    mkdirSync(folder, { recursive: true });
    // Until all is written either version is its own, so that a run which is cut short can be repeated.
    const either = [...wanted].map(([name, digests]): [string, string[]] => [
      name,
      [...digests, ...(recorded.get(name) ?? [])],
    ]);
    await writeRecord(folder, new Map([...recorded, ...either]));
    for (const name of written) await writeAtomically(join(folder, name), files.get(name)!);
    for (const name of removed) rmSync(join(folder, name));
    await writeRecord(folder, wanted);
  } catch (error) {
    throw fileError('write', folder, error);
  }
  return { written, removed };
}
