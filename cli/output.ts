import { existsSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { DataError, UsageError, fileError } from './errors.ts';
import { readBytes, realPath, writeAtomically } from './files.ts';
import { printRaw, tell } from './terminal.ts';

export interface Output {
  content: string | Uint8Array;
  /** The name that the user gave, if any. `-` is standard output. */
  named?: string;
  /** Ends the name of a file not named: `report.pdf` gives `home-report.pdf` for `home.season.json`. */
  suffix: string;
  /** Left out by a command that works on no one season. */
  seasonPath?: string;
  /** Whether nothing is lost if this file is written over. By default, whether it starts as the new one does. */
  mayReplace?: (existing: Buffer) => boolean;
  force?: boolean;
}

/** As long as `%PDF-`. */
const SIGNATURE_LENGTH = 5;
const KNOWN_EXTENSION = /^\.(pdf|html|json|csv|tsv|xlsx?|ods|docx?)$/;

/** `league` for `archive/league.season.json`. */
const stemOf = (seasonPath: string): string => basename(seasonPath).replace(/(\.season)?\.json$/i, '');

/** JSON in a file called `league.xlsx` opens in nothing. */
function refuseWrongExtension(named: string, suffix: string): void {
  const [given, own] = [named, suffix].map((name) => extname(name).toLowerCase());
  if (given === own || !KNOWN_EXTENSION.test(given)) return;
  const spreadsheets = /^\.(xlsx?|ods)$/.test(given)
    ? ' Spreadsheets open the .csv of "export" and "sheet --csv".'
    : '';
  throw new UsageError(`This is written as a ${own} file, so it cannot be called ${named}.${spreadsheets}`);
}

function writeInto(device: string, content: string | Uint8Array): void {
  try {
    writeFileSync(device, content);
  } catch (error) {
    throw fileError('write', device, error);
  }
}

/** Writes a report or an export and says where, never over the season or over somebody's own work. */
export async function writeOutput(output: Output): Promise<void> {
  const { content, named, suffix, seasonPath = '', force } = output;
  if (named === '-') return printRaw(content);

  const signature = Buffer.from(content.slice(0, SIGNATURE_LENGTH));
  const { mayReplace = (existing) => existing.subarray(0, signature.length).equals(signature) } = output;
  const isFree = (path: string): boolean =>
    !existsSync(path) || !statSync(path).size || force || mayReplace(readBytes(path));

  const path = named || firstFree(`${stemOf(seasonPath)}-${suffix}`, isFree);
  if (realPath(path) === realPath(seasonPath))
    throw new DataError(`${path} is the season itself. Give the output another name.`);
  refuseWrongExtension(path, suffix);
  if (!isFree(path))
    throw new DataError(`${path} holds something else. Choose another name, or write over it with --force.`);

  const existing = existsSync(path) ? statSync(path) : undefined;
  // A pipe or a device is written into: renaming a file onto it would replace it.
  if (existing?.isFIFO() || existing?.isCharacterDevice()) writeInto(path, content);
  else await writeAtomically(path, content);
  tell(`Wrote ${path}.`);
}

/** Takes, for each flag that can write to standard output, whether it was asked to. */
export function refuseSharedOutput(flags: Record<string, boolean | undefined>): void {
  const [first, second] = Object.keys(flags).filter((flag) => flags[flag]);
  if (second)
    throw new UsageError(`Only one of --${first} and --${second} can go to standard output. Name a file.`);
}

/** The name itself, or else with -2, -3… before its extension. */
export function firstFree(name: string, isFree: (path: string) => boolean): string {
  const extension = /\.season\.json$/i.exec(name)?.[0] ?? extname(name);
  const stem = name.slice(0, name.length - extension.length);
  for (let number = 1; ; number++) {
    const path = number === 1 ? name : `${stem}-${number}${extension}`;
    if (isFree(path)) return path;
  }
}
