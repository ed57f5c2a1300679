import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { readPass, SOCKET_PATH, SUBPROTOCOL, type Role } from '../../core/live/link.ts';
import { CLOSED } from '../../core/live/messages.ts';
import { Refusal } from '../../core/refusal.ts';
import { codeOf, DataError, messageOf } from '../errors.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { LIMITS, MOST_CONNECTIONS, PATIENCE_MS } from './limits.ts';
import type { Rooms } from './rooms.ts';

/** From dist/cli/, where this runs. */
const SITE = fileURLToPath(new URL('../site/', import.meta.url));

function socketsFor(role: Role): WebSocketServer {
  return new WebSocketServer({
    noServer: true,
    WebSocket: GuardedSocket,
    maxPayload: LIMITS[role].messageBytes,
    handleProtocols: () => SUBPROTOCOL,
  });
}

function admitSockets(server: Server, rooms: Rooms): void {
  const byRole = { score: socketsFor('score'), watch: socketsFor('watch') };
  const admitted = { score: 0, watch: 0 };
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    // A link that was copied from a page in another language leads to that language's folder.
    if (!request.url?.endsWith(`/${SOCKET_PATH}`)) return stream.destroy();
    const offered = readPass(request.headers['sec-websocket-protocol']?.split(',')[1]?.trim() ?? '');
    const pass = !(offered instanceof Refusal) && rooms.admits(offered) ? offered : undefined;
    // A browser cannot see why a request was refused, only why a socket was closed. So even a wrong key gets one.
    byRole[pass?.role ?? 'watch'].handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => {});
      if (!pass) return socket.close(CLOSED.wrongKey);
      if (admitted[pass.role] >= LIMITS[pass.role].connections) return socket.close(CLOSED.full);
      admitted[pass.role]++;
      socket.once('close', () => admitted[pass.role]--);
      rooms.enter(Object.assign(socket as GuardedSocket, { pass }), request);
    });
  });
}

function listeningFault(error: unknown, host: string, port: number): DataError {
  const cause = {
    EADDRINUSE: 'another program has that port. Choose another with --port',
    EACCES: 'that port needs an administrator. Choose one above 1023 with --port',
    EADDRNOTAVAIL: 'this computer has no such address. Check --host',
    ENOTFOUND: 'there is no such address. Check --host',
  }[codeOf(error) ?? ''];
  return new DataError(`Could not listen on ${host}, port ${port}: ${cause ?? messageOf(error)}.`);
}

/** Serves the site's files, as they were at the start and no others, and the rooms' sockets. */
export async function listen(rooms: Rooms, host: string, port: number): Promise<Server> {
  const site = sirv(SITE, {
    etag: true,
    setHeaders(response) {
      response.setHeader('cache-control', 'no-cache');
      response.setHeader('x-content-type-options', 'nosniff');
      // A club's page may load <darts-live> from here as a module.
      response.setHeader('access-control-allow-origin', '*');
    },
  });
  const server = createServer(
    { requestTimeout: PATIENCE_MS, headersTimeout: PATIENCE_MS, connectionsCheckingInterval: 1000 },
    site,
  );
  server.maxConnections = MOST_CONNECTIONS;
  admitSockets(server, rooms);
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw listeningFault(error, host, port);
  });
  return server;
}
