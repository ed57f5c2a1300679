// Nobody gets in who should not: each guard, tried on a server of the test's own.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { after, before, it } from 'node:test';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { MessageType, OutgoingMessage } from '@hocuspocus/server';
import { WebSocket, WebSocketServer } from 'ws';
import { keysFor } from '../../../cli/live/keys.ts';
import { BURST_SECONDS, LIMITS, MOST_CONNECTIONS, PATIENCE_MS } from '../../../cli/live/limits.ts';
import { Rooms } from '../../../cli/live/rooms.ts';
import { passText, readLink, socketAddress, SUBPROTOCOL } from '../../../core/live/link.ts';
import { CLOSED } from '../../../core/live/messages.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { onUnix } from '../../support/dartmgr.js';
import { eventually } from '../../support/eventually.js';
import { boardWith, FILE, joinAs, leagueOf, now, startServer, stopAll, withLeg } from '../../support/live.js';

const TOO_BIG = 1009;
const device = { id: 'tester', name: 'Tester' };

let league, server, score, watch, television;
before(async () => {
  league = leagueOf();
  server = await startServer(league);
  [score, watch] = [server.score, server.watch].map((link) => readLink(link));
  television = await joinAs(server.watch);
});
after(stopAll);

const socketTo = (link) => new WebSocket(socketAddress(link), [SUBPROTOCOL, passText(link)]);
const closingCode = async (socket) => (await once(socket, 'close'))[0];

async function codeAfterSending(link, ...messages) {
  const socket = socketTo(link);
  await once(socket, 'open');
  for (const message of messages) socket.send(message);
  return closingCode(socket);
}

const stateless = (request, room = score.room) =>
  new OutgoingMessage(room).writeStateless(JSON.stringify(request)).toUint8Array();
const bare = (type) => Uint8Array.from([score.room.length, ...Buffer.from(score.room), type, 0, 1, 0]);

/** A stock Hocuspocus client, which unlike ours will try anything. */
async function stockClient(link, test) {
  const websocketProvider = new HocuspocusProviderWebsocket({
    url: socketAddress(link),
    WebSocketPolyfill: function () {
      return socketTo(link).on('error', () => {});
    },
  });
  const provider = new HocuspocusProvider({ websocketProvider, name: link.room, awareness: null });
  provider.attach();
  test.after(() => [provider, websocketProvider].forEach((part) => part.destroy()));
  await eventually(() => provider.synced);
  const offer = (patch) =>
    new Promise((resolve) => {
      provider.on('stateless', ({ payload }) => resolve(JSON.parse(payload)));
      provider.sendStateless(JSON.stringify({ type: 'records', device, patch }));
    });
  return { document: provider.document, offer };
}

it('shuts out a wrong key, the other role’s key, another room and no key, before telling them anything', async () => {
  const wrong = [
    { ...score, key: 'x'.repeat(32) },
    { ...score, key: watch.key },
    { ...watch, room: 'other' },
  ];
  const sockets = [...wrong.map(socketTo), new WebSocket(socketAddress(score))];
  for (const socket of sockets) socket.on('message', () => assert.fail('It was told something.'));
  assert.deepEqual(await Promise.all(sockets.map(closingCode)), Array(4).fill(CLOSED.wrongKey));
});

it('lets a watcher send no record, board, awareness or broadcast, and a scorer neither of the last two', async () => {
  const attempts = [
    [watch, stateless({ type: 'records', device, patch: withLeg(league.onDisk()) })],
    [watch, stateless({ type: 'board', board: boardWith(1) })],
    ...[watch, score].flatMap((link) =>
      [MessageType.Awareness, MessageType.BroadcastStateless].map((type) => [link, bare(type)]),
    ),
    [score, stateless({ type: 'board', board: boardWith(1) }, 'otherroom')],
    [score, Uint8Array.from([255, 255, 255])],
  ];
  for (const [link, message] of attempts)
    assert.equal(await codeAfterSending(link, message), CLOSED.notAllowed);
  assert.deepEqual([league.legs(), television.client.boards], [0, []]);
});

it('drops whatever a client writes in the shared document', async (test) => {
  for (const link of [watch, score]) {
    const { document } = await stockClient(link, test);
    document.getMap('records').clear();
    document.getMap('boards').set('fake', JSON.stringify(boardWith(9)));
  }
  const tablet = await joinAs(server.score);
  tablet.client.showBoard(boardWith(1));
  await eventually(() => television.client.boards.length);
  assert.deepEqual(
    television.client.boards.map(({ number }) => number),
    [1],
  );
  assert.deepEqual(television.client.served, league.onDisk());
  tablet.client.close();
});

it('shows no board that it cannot read, and still takes its legs', async () => {
  const own = leagueOf();
  const links = await startServer(own);
  const tablet = await joinAs(links.score);
  tablet.client.showBoard(boardWith(1));
  await eventually(() => tablet.client.boards.length);
  tablet.client.showBoard({ ...boardWith(1), number: 'one' });
  tablet.edit(withLeg);
  await eventually(() => !tablet.client.boards.length && own.legs() === 1);
});

it('checks a scorer’s records like a file’s, and lets it erase none', async (test) => {
  const { offer } = await stockClient(score, test);
  const season = withLeg(league.onDisk());
  const [leg] = season.games;
  const before = league.read(FILE);
  assert.deepEqual(await offer({ ...season, games: [{ ...leg, winner: 7 }] }), { fault: 'damaged' });
  assert.deepEqual(await offer(createSeason('Other', now())), { fault: 'otherOrigin' });
  assert.deepEqual(await offer('text'), { fault: 'notASeason' });
  assert.deepEqual(await offer({ ...season, players: [], games: [], note: 'not a record' }), {});
  assert.equal(league.read(FILE), before);

  // A revision with a made-up history wins the merge, but the one that it replaced is in the log.
  await offer(season);
  await offer({ ...season, games: [{ ...leg, winner: 1, history: ['a', 'b'] }] });
  assert.ok(league.read(`.${FILE}.devices`).includes(JSON.stringify(leg)));
});

it('limits the size and the rate of messages', async () => {
  for (const link of [watch, score])
    assert.equal(await codeAfterSending(link, new Uint8Array(LIMITS[link.role].messageBytes + 1)), TOO_BIG);
  assert.equal(
    await codeAfterSending(score, ...Array(2000).fill(stateless({ type: 'board', board: boardWith(1) }))),
    CLOSED.tooFast,
  );
  assert.equal(await codeAfterSending(watch, ...Array(7).fill(bare(MessageType.Sync))), CLOSED.tooFast);
});

it('limits the bytes that a connection sends', async () => {
  // Too few to reach the limit on messages.
  const heavy = stateless({ type: 'board', padding: 'x'.repeat(LIMITS.score.messageBytes - 100) });
  assert.equal(await codeAfterSending(score, ...Array(10 * BURST_SECONDS).fill(heavy)), CLOSED.tooFast);
});

it('limits connections, each role by itself', async () => {
  const own = await startServer(leagueOf());
  const sockets = [];
  for (const link of [readLink(own.watch), readLink(own.score)]) {
    for (let count = 0; count < LIMITS[link.role].connections; count++) {
      sockets.push(socketTo(link));
      await once(sockets.at(-1), 'open');
    }
    assert.equal(await closingCode(socketTo(link)), CLOSED.full);
  }
  assert.ok(sockets.every(({ readyState }) => readyState === WebSocket.OPEN));
  for (const socket of sockets) socket.terminate();
});

it('limits all connections together, and ends those whose request never arrives whole', async () => {
  const own = await startServer(leagueOf());
  const answers = [];
  let isFull = false;
  while (!isFull && answers.length < 2 * MOST_CONNECTIONS) {
    const socket = connect(own.port, '127.0.0.1');
    // One too many is closed without a word.
    answers.push(
      text(socket)
        .catch(() => '')
        .then((answer) => ((isFull ||= !answer), answer)),
    );
    socket.write('GET / HTTP/1.1\r\n');
    await Promise.race([once(socket, 'connect'), answers.at(-1)]).catch(() => {});
  }
  assert.ok(isFull && answers.length > MOST_CONNECTIONS);
  assert.match(await answers[0], /^HTTP\/1.1 408/);
  await eventually(() =>
    fetch(own.watch).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
});

it('closes a socket that never introduces itself', async (test) => {
  const path = leagueOf().path(FILE);
  const [rooms, keys] = [new Rooms([]), await keysFor(path)];
  await rooms.open(path, keys);
  const door = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  test.after(() => (door.close(), rooms.close()));
  await once(door, 'listening');
  const silent = new WebSocket(`ws://127.0.0.1:${door.address().port}`);
  const [socket, request] = await once(door, 'connection');
  const timers = test.mock.method(globalThis, 'setTimeout');
  rooms.enter(Object.assign(socket, { pass: { room: keys.room } }), request);
  const [timeIsUp, afterMs] = timers.mock.calls[0].arguments;
  assert.equal(afterMs, PATIENCE_MS);
  timeIsUp();
  assert.equal(await closingCode(silent), CLOSED.notAllowed);
});

it('will not start on damaged keys, or on two seasons with the same', async () => {
  const own = leagueOf();
  own.write(`.${FILE}.keys`, '{"version":1');
  assert.match((await own.attempt('serve', '--port', '0')).stderr, /cannot be read\. Add --new-keys/);
  mkdirSync(own.path('seasons'));
  for (const name of ['east.season.json', 'west.season.json']) {
    own.write(`seasons/${name}`, own.read(FILE));
    own.write(`seasons/.${name}.keys`, league.read(`.${FILE}.keys`));
  }
  const { stderr } = await own.attempt('serve', '--port', '0', '--folder', 'seasons');
  assert.match(stderr, /west.* has the keys of .*east/);
});

it('serves the site, and no file outside it', async () => {
  const statusOf = async (path) => {
    const [response] = await once(get({ host: '127.0.0.1', port: server.port, path }), 'response');
    return response.resume().statusCode;
  };
  const outside = [
    '/../cli/dartmgr.js',
    '/%2e%2e/%2e%2e/package.json',
    '/..%5c..%5cpackage.json',
    `/${FILE}`,
    `/.${FILE}.keys`,
    '/%',
  ];
  assert.deepEqual(
    await Promise.all(outside.map(statusOf)),
    outside.map(() => 404),
  );
  assert.equal(await statusOf('/darts/'), 200);
});

it(
  'listens on this computer’s own address alone',
  { skip: process.platform !== 'linux' && 'needs all of 127/8' },
  async () => {
    const [error] = await once(get({ host: '127.0.0.2', port: server.port }), 'error');
    assert.equal(error.code, 'ECONNREFUSED');
  },
);

it('keeps its keys to its owner', onUnix, () => {
  assert.equal(statSync(league.path(`.${FILE}.keys`)).mode & 0o777, 0o600);
});

it('replaces its keys, which are in no season, export or log', async () => {
  const next = await startServer(league, '--new-keys');
  await eventually(() => television.client.status === 'wrongKey');
  assert.match(
    (await league.attempt('sync', server.score.replace(server.port, next.port))).stderr,
    /does not know this link/,
  );
  const texts = [
    league.read(FILE),
    league.read(`.${FILE}.devices`),
    (await league.run('export', '--out', '-')).stdout,
    (await server.stop()).stderr,
  ];
  assert.deepEqual(
    texts.filter((text) => text.includes(score.key) || text.includes(watch.key)),
    [],
  );
});
