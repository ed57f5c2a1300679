import { unwatchFile, watchFile } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Hocuspocus, type Extension, type onStatelessPayload } from '@hocuspocus/server';
import * as v from 'valibot';
import type { Pass } from '../../core/live/link.ts';
import { CLOSED, requestSchema } from '../../core/live/messages.ts';
import { nightIn } from '../../core/live/shared-boards.ts';
import type { Season } from '../../core/season/types.ts';
import { DataError } from '../errors.ts';
import { Boards } from './boards.ts';
import type { GuardedSocket } from './guarded-socket.ts';
import { keysPath, opens, readKeys, type Keys } from './keys.ts';
import { PATIENCE_MS } from './limits.ts';
import { ServedFile } from './served-file.ts';

interface Room {
  path: string;
  keys?: Keys;
  file: ServedFile;
  boards: Boards;
  sockets: Set<GuardedSocket>;
}

const messageSchema = v.pipe(v.string(), v.parseJson(), requestSchema);
const KEYS_POLL_MS = 500;

/** The seasons of one server, each a Hocuspocus document that every client may only read. */
export class Rooms {
  readonly #rooms = new Map<string, Room>();
  readonly #hocuspocus: Hocuspocus;

  constructor(extensions: Extension[]) {
    this.#hocuspocus = new Hocuspocus({
      extensions,
      timeout: PATIENCE_MS,
      onConnect: async ({ connectionConfig }) => void (connectionConfig.readOnly = true),
      connected: async ({ context }) => clearTimeout(context.introduction),
      onStateless: (message) => this.#hear(message),
      onDisconnect: async ({ context, documentName, socketId }) => {
        this.#rooms.get(documentName)?.boards.show(socketId, undefined);
        context.socket.close();
      },
    });
  }

  /** `cupId` names the cup whose ties the boards are to call. */
  async open(path: string, keys: Keys, cupId?: string): Promise<Season> {
    const twin = this.#rooms.get(keys.room);
    if (twin)
      throw new DataError(`${path} has the keys of ${twin.path}. Delete ${keysPath(path)}, and start again.`);
    const document = (await this.#hocuspocus.openDirectConnection(keys.room)).document!;
    const file = new ServedFile(path, document);
    const room: Room = { path, keys, file, boards: new Boards(document), sockets: new Set() };
    if (cupId) nightIn(document).set('cup', cupId);
    watchFile(keysPath(path), { interval: KEYS_POLL_MS }, () => this.#changeLocks(room));
    this.#rooms.set(keys.room, room);
    return file.season;
  }

  admits(pass: Pass): boolean {
    return opens(this.#rooms.get(pass.room)?.keys, pass);
  }

  /** For a socket whose pass is admitted. */
  enter(socket: GuardedSocket, request: IncomingMessage): void {
    const { sockets } = this.#rooms.get(socket.pass!.room)!;
    const introduction = setTimeout(() => socket.close(CLOSED.notAllowed), PATIENCE_MS);
    sockets.add(socket);
    socket.once('close', () => {
      sockets.delete(socket);
      clearTimeout(introduction);
    });
    this.#hocuspocus.handleConnection(socket, request, { socket, introduction });
  }

  /** Ends once every write in hand is done. */
  async close(): Promise<void> {
    for (const { path, file, boards, sockets } of this.#rooms.values()) {
      unwatchFile(keysPath(path));
      for (const socket of sockets) socket.terminate();
      boards.close();
      await file.close();
    }
    // Each has a timer.
    for (const document of this.#hocuspocus.documents.values()) document.destroy();
  }

  #changeLocks(room: Room): void {
    room.keys = readKeys(room.path);
    for (const socket of room.sockets) if (!opens(room.keys, socket.pass!)) socket.close(CLOSED.wrongKey);
  }

  async #hear({ connection, documentName, payload }: onStatelessPayload): Promise<void> {
    const { file, boards } = this.#rooms.get(documentName)!;
    const { success, output: request } = v.safeParse(messageSchema, payload);
    if (!success) connection.webSocket.close(CLOSED.notAllowed);
    else if (request.type === 'board') boards.show(connection.socketId, request.board);
    else connection.sendStateless(JSON.stringify(await file.receive(request.device, request.patch)));
  }
}
