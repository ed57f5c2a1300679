import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, resolve } from 'node:path';
import { readLink, type LiveLink } from '../../core/live/link.ts';
import type { Device } from '../../core/live/messages.ts';
import { unsentOf } from '../../core/live/unsent.ts';
import { Refusal } from '../../core/refusal.ts';
import { counted } from '../../core/report/content/wording.ts';
import { shareOrigin } from '../../core/season/merge/merge.ts';
import type { Season } from '../../core/season/types.ts';
import { changeSeason, type ChangeOptions } from '../changes/change.ts';
import { mergeCopies } from '../changes/merge-copies.ts';
import { startSeason } from '../changes/new-season.ts';
import { command, DRY_RUN, REQUIRED } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';
import { EXTENSION, findSeason, readSeason, seasonsHere } from '../season-file.ts';
import { print, warn } from '../terminal.ts';

const LINK_FAULTS = {
  notALiveLink: 'That is not a link from "dartmgr serve". Paste the whole of it, in quotes.',
  linkCutShort: 'That link is cut short. Paste the whole of it, in quotes.',
  newerVersion: 'That link comes from a newer dartmgr. Update this one.',
};

function requireLink(text: string): LiveLink {
  const link = readLink(text);
  if (link instanceof Refusal) throw new UsageError(LINK_FAULTS[link.code]);
  return link;
}

/** One file on one computer. */
const deviceFor = (path: string): Device => ({
  id: createHash('sha256')
    .update(`${hostname()} ${resolve(path)}`)
    .digest('hex')
    .slice(0, 12),
  name: `${basename(path)} on ${hostname()}`.slice(0, 80),
});

const hasLocalCopy = ({ season }: ChangeOptions): boolean =>
  season === undefined ? seasonsHere().length > 0 : existsSync(season) || existsSync(season + EXTENSION);

function readCopyOf(served: Season, path: string): Season {
  const own = readSeason(path);
  if (shareOrigin(own, served)) return own;
  throw new DataError(
    `${path} is another season than the server's, "${served.settings.title}". Name a new file with --season FILE.`,
  );
}

export const sync = command({
  usage: 'sync <link>',
  summary: 'Exchange records with a season that is being served',
  examples: [
    ['sync "http://192.168.1.20:8501/darts/#score-1.…"', 'Send what is new here, and take what is new there'],
  ],
  options: (parser) => parser.positional('link', REQUIRED).options({ 'dry-run': DRY_RUN }),
  async run(args) {
    const link = requireLink(args.link);
    const path = hasLocalCopy(args) ? findSeason(args) : undefined;
    const exchange = new (await import('../live/exchange.ts')).Exchange(link);
    try {
      if (!path) return void (await startSeason(await exchange.served(), args));
      const own = readCopyOf(await exchange.served(), path);
      const { count } = unsentOf(await exchange.served(), own);
      if (link.role === 'score' && !args.dryRun) await exchange.send(own, deviceFor(path));
      const served = await exchange.served();
      await changeSeason({ ...args, season: path }, (season, context) => ({
        ...mergeCopies(season, [{ file: link.site, season: served }], false, context),
        ifUnchanged: 'The server has nothing new.',
      }));
      const records = counted(count, 'record');
      if (link.role === 'watch') {
        if (count) warn(`${records} here did not go to the server, as this link is only for watching.`);
      } else if (!count) print('The server already has all that is here.');
      else print(args.dryRun ? `${records} to send.` : `Sent ${records}, now on the server's disk.`);
    } finally {
      exchange.close();
    }
  },
});
