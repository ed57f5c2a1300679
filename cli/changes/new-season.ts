// What the commands that start or set up a season share.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Format } from '../../core/darts/x01/format.ts';
import { counted, fileStem } from '../../core/report/content/wording.ts';
import { compact } from '../../core/season/edits/revise.ts';
import { requireLimit } from '../../core/season/edits/settings.ts';
import { activePeople } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { wholeNumberOption } from '../command.ts';
import { describeSettings, listNames } from '../describe.ts';
import { messageOf, UsageError } from '../errors.ts';
import { refuseBrokenLink } from '../files.ts';
import { EXTENSION, seasonsHere } from '../season-file.ts';
import { tell } from '../terminal.ts';
import { announce, createSeasonFile, type ChangeOptions } from './change.ts';

/** Windows takes these for devices, whatever follows the dot. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export const FORMAT_OPTIONS = {
  start: wholeNumberOption('start', 'The starting score, such as 301', 2, 9999),
  in: { choices: ['straight', 'double'], describe: 'How a leg opens' },
  out: { choices: ['straight', 'double', 'master'], describe: 'How a leg ends' },
} as const;

/** The format with whatever those options change. */
export const formatWith = (base: Format, { start, in: opening, out }: Partial<Format>): Format => ({
  ...base,
  ...compact<Partial<Format>>({ start, in: opening, out }),
});

export function readLimit(text: string): number | null {
  if (text.toLowerCase() === 'none') return null;
  if (!/^\d+$/.test(text)) throw new UsageError(`--limit takes a number of darts or "none", not "${text}".`);
  try {
    requireLimit(Number(text));
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  return Number(text);
}

/** `winter-2026.season.json` for "Winter 2026". */
export function fileNameFor(title: string): string {
  const stem = fileStem(title) || 'league';
  return `${stem}${RESERVED.test(stem) ? '-league' : ''}${EXTENSION}`;
}

/** Writes a new season, to the file named or else to one named after its title, and says so. Gives the path. */
export async function startSeason(season: Season, { season: named, dryRun }: ChangeOptions): Promise<string> {
  const isWholeName = named && (/\.\p{L}+$/u.test(named) || existsSync(named));
  const path = isWholeName ? named : named ? named + EXTENSION : fileNameFor(season.settings.title);
  refuseBrokenLink(path);
  await createSeasonFile(path, season, dryRun);
  const names = activePeople(season).map(({ name }) => name);
  const details = names.length ? [`${counted(names.length, 'player')}: ${listNames(names)}`] : [];
  announce({ summary: `Wrote ${path}, the season ${describeSettings(season.settings)}.`, details }, dryRun);
  const here = seasonsHere();
  const isFoundUnaided = here.length === 1 && resolve(here[0]) === resolve(path);
  if (!dryRun && !isFoundUnaided) tell(`To work on it, add --season ${path} to each command.`);
  return path;
}
