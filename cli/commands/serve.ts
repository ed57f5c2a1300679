import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { cupsOf, findCup } from '../../core/league/cups/view.ts';
import { command, textOption, valueOption, wholeNumberOption, type GlobalOptions } from '../command.ts';
import { DataError, UsageError } from '../errors.ts';
import { advise, EVERY_ADDRESS, linksOf, showLinks, siteAddress, THIS_COMPUTER } from '../live/invitation.ts';
import { keysFor } from '../live/keys.ts';
import { findSeason, readSeason, seasonsIn } from '../season-file.ts';
import { asciiJson, print, tell } from '../terminal.ts';

const DEFAULT_PORT = 8501;

function readSite(text: string): string {
  const url = URL.canParse(text) && new URL(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageError(`--address takes a web address such as https://darts.example.org/, not "${text}".`);
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

function seasonsToServe(options: GlobalOptions & { folder?: string }): string[] {
  const { folder } = options;
  if (folder === undefined) return [findSeason(options)];
  const paths = seasonsIn(folder).map((name) => join(folder, name));
  if (!paths.length) throw new DataError(`There is no season in ${folder}. Their names end in .season.json.`);
  return paths;
}

function cupIdIn(path: string, title: string): string {
  const season = readSeason(path);
  const cup = findCup(season, title);
  if (!cup) {
    const names = cupsOf(season).map(({ name }) => `"${name}"`);
    const wayOut = names.length ? `The season has ${names.join(', ')}.` : '"dartmgr cup draw" makes one.';
    throw new DataError(`There is no cup called "${title}". ${wayOut}`);
  }
  return cup.id;
}

const whenStopped = (): Promise<unknown> =>
  new Promise((stop) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.once(signal, stop)));

export const serve = command({
  usage: 'serve',
  summary: 'Share the season live with tablets at the boards and a television',
  examples: [
    ['serve --room', 'Show a link to score and a link to watch, for this network'],
    ['serve --room --cup "Singles Cup"', 'Also call each tie to the next free board'],
    ['serve --folder seasons --address https://darts.example.org/', 'Serve several seasons behind a proxy'],
  ],
  options: (parser) =>
    parser
      .options({
        room: { type: 'boolean', describe: "Let in other devices on this computer's network" },
        cup: textOption('Call the ties of this cup to the boards'),
        'new-keys': { type: 'boolean', describe: 'Make new links, and shut out the old ones' },
        port: wholeNumberOption('port', `The port to listen on (${DEFAULT_PORT}; 0 for any)`, 0, 65_535),
        host: textOption('The one address of this computer to listen on'),
        address: valueOption('The web address for the links, behind a proxy', readSite),
        folder: textOption('Serve every season in this folder'),
        redis: textOption('Share the work with other servers, through Redis at this URL'),
        json: { type: 'boolean', describe: 'Print the links as a line of JSON for each season' },
      })
      .conflicts({ room: 'host', folder: ['season', 'cup'] }),
  async run(args) {
    const paths = seasonsToServe(args);
    const cupId = args.cup === undefined ? undefined : cupIdIn(paths[0], args.cup);
    const host = args.host ?? (args.room ? EVERY_ADDRESS : THIS_COMPUTER);
    const [{ Rooms }, { listen }] = await Promise.all([
      import('../live/rooms.ts'),
      import('../live/server.ts'),
    ]);
    const redisTools = args.redis === undefined ? undefined : await import('../live/redis.ts');
    const redis = await redisTools?.joinRedis(args.redis!);
    const rooms = new Rooms(redis ? [redis] : []);
    try {
      // Listening comes first, so that a busy port leaves the keys as they are.
      const server = await listen(rooms, host, args.port ?? DEFAULT_PORT);
      try {
        const site = args.address ?? siteAddress(host, (server.address() as AddressInfo).port);
        const served = [];
        for (const path of paths) {
          const keys = await keysFor(path, { replace: args.newKeys });
          served.push({ path, keys, season: await rooms.open(path, keys, cupId) });
        }
        const stopped = whenStopped();
        for (const { path, keys, season } of served)
          if (args.json)
            print(
              asciiJson(JSON.stringify({ ...linksOf(site, keys), ...(args.folder && { season: path }) })),
            );
          else showLinks(season.settings.title, site, keys, { withCodes: paths.length === 1 });
        advise(host, site);
        tell('Other dartmgr commands work meanwhile. Ctrl+C stops the server.');
        await stopped;
      } finally {
        server.close().closeAllConnections();
      }
    } finally {
      await rooms.close();
      if (redis) redisTools!.leaveRedis(redis);
    }
  },
});
