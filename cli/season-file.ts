import { existsSync, readdirSync } from 'node:fs';
import { parseSeason } from '../core/season/file/parse.ts';
import { didYouMean } from '../core/season/likeness/suggest.ts';
import type { Season } from '../core/season/types.ts';
import type { GlobalOptions } from './command.ts';
import { hintAtConflictedCopies } from './conflicted-copies.ts';
import { DataError, UsageError, fileError, inFile } from './errors.ts';
import { readStart, realPath, refuseBrokenLink } from './files.ts';
import { readSeasonText } from './season-text.ts';

export const EXTENSION = '.season.json';

export const HOW_TO_START = `  dartmgr init "My league" --players Ann,Bob    starts one
  dartmgr sample                                writes a made-up one to try`;

export function seasonsIn(folder: string): string[] {
  try {
    // A Mac leaves a hidden `._` twin of each file on a memory stick.
    return readdirSync(folder)
      .filter((name) => name.toLowerCase().endsWith(EXTENSION) && !name.startsWith('.'))
      .sort();
  } catch (error) {
    throw fileError('list', folder, error);
  }
}

/** The settings come first in the file, so its start tells. */
export const isSample = (path: string): boolean => /"madeUp":\s*true/.test(readStart(path));

/** The seasons here, less the sample if there is any other. */
export function seasonsHere(): string[] {
  const all = seasonsIn('.');
  const real = all.length > 1 ? all.filter((name) => !isSample(name)) : all;
  return real.length ? real : all;
}

function chooseSeason(season: string | undefined, copies: string[]): string {
  if (season !== undefined) {
    const path = [season, season + EXTENSION].find((candidate) => existsSync(candidate));
    if (path) return path;
    [season, season + EXTENSION].forEach(refuseBrokenLink);
    const wayOut = didYouMean(season, seasonsIn('.')) || ' "dartmgr init" starts a new one.';
    throw new DataError(`There is no season file ${season}.${wayOut}`);
  }
  const candidates = seasonsHere();
  const others = candidates.filter((name) => !copies.some((copy) => realPath(copy) === realPath(name)));
  for (const choice of [candidates, others]) if (choice.length === 1) return choice[0];
  if (!candidates.length)
    throw new DataError(
      `There is no season in this folder. Name one with --season FILE, or:\n${HOW_TO_START}`,
    );
  const choices = candidates.map((name) => `\n  --season ${name}`).join('');
  for (const name of candidates) hintAtConflictedCopies(name, copies);
  throw new UsageError(`There are several seasons in this folder. Add one of these:${choices}`);
}

/** The season named, or else the only one in this folder, or the only one there that is not among `copies`. */
export function findSeason({ season }: GlobalOptions, copies: string[] = []): string {
  const path = chooseSeason(season, copies);
  refuseBrokenLink(path);
  hintAtConflictedCopies(path, copies);
  return path;
}

export function seasonFromText(text: string, path: string): Season {
  try {
    return parseSeason(text);
  } catch (error) {
    throw inFile(path, error);
  }
}

export const readSeason = (path: string): Season => seasonFromText(readSeasonText(path), path);

/** For commands that only read. A season is replaced in one step, so they need no lock. */
export function openSeason(options: GlobalOptions): { path: string; season: Season } {
  const path = findSeason(options);
  return { path, season: readSeason(path) };
}
