// The keys of a served season, in a hidden file beside it: never in the season, so never in an export.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { KEY_LENGTH, type Pass } from '../../core/live/link.ts';
import { withLock } from '../changes/lock.ts';
import { DataError } from '../errors.ts';
import { companionOf, realPath, writeAtomically } from '../files.ts';

const key = v.pipe(v.string(), v.regex(/^[\w-]+$/), v.length(KEY_LENGTH));
const keysSchema = v.object({
  version: v.literal(1),
  room: v.pipe(v.string(), v.regex(/^\w+$/)),
  score: key,
  watch: key,
});

export type Keys = v.InferOutput<typeof keysSchema>;

const OWNER_ONLY = 0o600;

export const keysPath = (seasonPath: string): string => companionOf(realPath(seasonPath), 'keys');

const newKey = (): string => randomBytes((KEY_LENGTH * 3) / 4).toString('base64url');

/** `undefined` if the file is missing or damaged, and then nobody gets in. */
export function readKeys(seasonPath: string): Keys | undefined {
  try {
    return v.parse(keysSchema, JSON.parse(readFileSync(keysPath(seasonPath), 'utf8')));
  } catch {
    return undefined;
  }
}

/** The season's keys, made now if it has none or they are to be replaced. */
export const keysFor = (seasonPath: string, { replace = false } = {}): Promise<Keys> =>
  withLock(realPath(seasonPath), async () => {
    const path = keysPath(seasonPath);
    const old = readKeys(seasonPath);
    if (old && !replace) return old;
    if (!replace && existsSync(path) && readFileSync(path).length)
      throw new DataError(`The keys in ${path} cannot be read. Add --new-keys to make new links.`);
    const keys: Keys = {
      version: 1,
      room: old?.room ?? randomBytes(5).toString('hex'),
      score: newKey(),
      watch: newKey(),
    };
    // A file that is replaced keeps its mode, so the keys are never readable by others.
    writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
    chmodSync(path, OWNER_ONLY);
    await writeAtomically(path, `${JSON.stringify(keys)}\n`);
    return keys;
  });

export const opens = (keys: Keys | undefined, { room, role, key }: Pass): boolean =>
  keys?.room === room && timingSafeEqual(Buffer.from(keys[role]), Buffer.from(key));
