// A real `dartmgr serve` on the loopback address, and devices that join it.
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { LiveClient } from '../../core/live/client.ts';
import { readLink } from '../../core/live/link.ts';
import { editContext } from '../../core/season/context.ts';
import { addGames } from '../../core/season/edits/games.ts';
import { gameFromResult } from '../../core/season/edits/result.ts';
import { createSeason } from '../../core/season/edits/settings.ts';
import { parseSeason } from '../../core/season/file/parse.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { liveGames } from '../../core/season/live-games.ts';
import { applyChanges, changesBetween } from '../../core/season/patch.ts';
import { findPerson } from '../../core/season/people.ts';
import { newFolder, outcomeOf } from './dartmgr.js';
import { eventually } from './eventually.js';

export const FILE = 'league.season.json';
export const now = () => editContext(new Date(), Math.random);

const running = new Set();

/** For `after`. */
export async function stopAll() {
  await Promise.all([...running].map((stop) => stop()));
  running.clear();
}

export function leagueOf(season = createSeason('League', now(), { players: ['Ann', 'Bob'] })) {
  const league = newFolder();
  league.write(FILE, serialiseSeason(season));
  const onDisk = () => parseSeason(league.read(FILE));
  return { ...league, onDisk, legs: () => liveGames(onDisk()).length };
}

/** A season with the keys and the log that version 1 wrote. */
export function leagueOfVersion1() {
  const league = newFolder();
  for (const [fixture, name] of [
    ['league.season.json', FILE],
    ['keys-v1.json', `.${FILE}.keys`],
    ['devices-v1.jsonl', `.${FILE}.devices`],
  ])
    copyFileSync(new URL(`../cli/live/fixtures/${fixture}`, import.meta.url), league.path(name));
  return league;
}

export function withLeg(season, winner = 'Ann', loser = 'Bob') {
  const [won, lost] = [winner, loser].map((name) => [findPerson(season, name).id]);
  return addGames(season, [gameFromResult(season, { winner: won, loser: lost })], now());
}

/** Gives its links, its port, and `stop(signal)`, which gives what it printed. */
export async function startServer(league, ...flags) {
  const child = league.start(
    'serve',
    '--json',
    ...(flags.includes('--port') ? [] : ['--port', '0']),
    ...flags,
  );
  const lines = createInterface(child.stdout);
  const outcome = outcomeOf(child);
  const stop = (signal = 'SIGKILL') => (child.kill(signal), outcome);
  running.add(stop);
  const failure = outcome.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(lines, 'line'), failure]);
  const links = JSON.parse(line);
  return { ...links, port: new URL(links.score).port, pid: child.pid, stop };
}

/** A tablet: it takes in what is served, and `edit` changes its own copy. */
export async function joinAs(link, name = 'Board 1', season = undefined) {
  const identity = { id: `device${name.replace(/\W/g, '').toLowerCase()}`, name };
  const device = {
    season,
    edit(change) {
      device.season = change(device.season);
      client.hold(device.season, identity);
    },
    legs: () => liveGames(device.season).length,
    whenStored: () => eventually(() => client.status === 'live' && client.unsent === 0),
  };
  let taken;
  const client = new LiveClient(readLink(link), WebSocket, () => {
    if (client.served === taken) return;
    const news = changesBetween(taken, client.served);
    taken = client.served;
    device.edit((own) => applyChanges(own, news));
  });
  running.add(() => client.close());
  await eventually(() => client.served);
  return Object.assign(device, { client });
}

export const boardWith = (number, score = 501) => ({
  number,
  claim: 0,
  device: `tablet${number}`,
  sides: ['Ann', 'Bob'].map((name) => ({
    name,
    score,
    legs: 0,
    sets: 0,
    average: null,
    visits: [],
    visitCount: 0,
  })),
  thrower: 0,
  winner: null,
  matchWinner: null,
});
