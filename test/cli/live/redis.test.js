// Two servers, each with its own copy of the file, joined by a real Redis.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, it } from 'node:test';
import { eventually } from '../../support/eventually.js';
import { boardWith, FILE, joinAs, leagueOf, startServer, stopAll, withLeg } from '../../support/live.js';

const isMissing = spawnSync('redis-server', ['--version']).status !== 0;
const withRedis = { skip: isMissing && !process.env.CI && 'redis-server is not installed' };

let redis;
after(async () => {
  await stopAll();
  redis?.kill('SIGKILL');
});

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function startRedis(port) {
  redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  await eventually(() => log.includes('Ready to accept'));
}

it('survives losing Redis, and either server', withRedis, async () => {
  const port = await freePort();
  const flags = ['--redis', `redis://127.0.0.1:${port}`];
  await startRedis(port);
  const first = leagueOf();
  const leagues = [first, leagueOf(first.onDisk())];
  const servers = [await startServer(first, ...flags)];
  leagues[1].write(`.${FILE}.keys`, first.read(`.${FILE}.keys`));
  servers.push(await startServer(leagues[1], ...flags));
  const tablets = [await joinAs(servers[0].score), await joinAs(servers[1].score, 'Board 2')];
  const allHave = (legs) =>
    eventually(() => [...leagues, ...tablets].every((holder) => holder.legs() === legs));
  const playOnBoth = () => tablets.forEach((tablet) => tablet.edit(withLeg));

  playOnBoth();
  tablets[0].client.showBoard(boardWith(1));
  await allHave(2);
  await eventually(() => tablets[1].client.boards.length === 1);

  redis.kill('SIGKILL');
  await once(redis, 'exit');
  playOnBoth();
  await Promise.all(tablets.map((tablet) => tablet.whenStored()));
  assert.deepEqual(
    leagues.map((league) => league.legs()),
    [3, 3],
  );
  await startRedis(port);
  await allHave(4);

  for (const lost of [0, 1]) {
    await servers[lost].stop();
    playOnBoth();
    await tablets[1 - lost].whenStored();
    servers[lost] = await startServer(leagues[lost], ...flags, '--port', servers[lost].port);
    await allHave(6 + 2 * lost);
  }
  // The killed server's showing of the board has gone, and only the new one is left.
  await eventually(() => tablets.every(({ client }) => client.boards.length === 1));
});

it('says so when Redis is not there, and keeps its password out of that', async () => {
  const { code, stderr } = await leagueOf().attempt(
    'serve',
    '--redis',
    `redis://:secret@127.0.0.1:${await freePort()}`,
  );
  assert.deepEqual(
    [code, /Could not use Redis at 127.0.0.1/.test(stderr), stderr.includes('secret')],
    [1, true, false],
  );
});
