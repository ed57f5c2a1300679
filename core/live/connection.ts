import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { Doc } from 'yjs';
import { passText, socketAddress, SUBPROTOCOL, type LiveLink } from './link.ts';
import { HEARTBEAT_MS, type Answer, type Request } from './messages.ts';

/** A browser's `WebSocket`, or that of the `ws` package. */
export type SocketClass = new (
  address: string,
  protocols: string[],
) => { addEventListener(name: 'error', listener: () => void): void };

interface Events {
  onSynced(): void;
  onAnswer(answer: Answer): void;
  /** The server cannot be reached just now. Trying goes on. */
  onUnreachable(): void;
  /** It was reached, and the connection has ended for good. */
  onEnd(code: number): void;
}

const RETRY_MS = 1000;

/**
 * One stay on a server, with a document of its own. A document kept from an earlier stay would still hold records
 * that a server restored from an old copy has lost, and so pass them off as stored.
 */
export class Connection {
  readonly document = new Doc();
  readonly #socket: HocuspocusProviderWebsocket;
  readonly #provider: HocuspocusProvider;

  constructor(link: LiveLink, Socket: SocketClass, events: Events) {
    let wasOpen = false;
    this.#socket = new HocuspocusProviderWebsocket({
      url: socketAddress(link),
      WebSocketPolyfill: class extends Socket {
        constructor(address: string) {
          super(address, [SUBPROTOCOL, passText(link)]);
          // In Node, a socket that is closed while opening throws unless something listens.
          this.addEventListener('error', () => {});
        }
      },
      delay: RETRY_MS,
      maxDelay: 4 * RETRY_MS,
      messageReconnectTimeout: 3 * HEARTBEAT_MS,
      onOpen: () => (wasOpen = true),
      onDisconnect: ({ event }) => {
        if (!wasOpen) return events.onUnreachable();
        this.close();
        events.onEnd(event.code);
      },
    });
    this.#provider = new HocuspocusProvider({
      websocketProvider: this.#socket,
      name: link.room,
      document: this.document,
      // Hocuspocus would pass on anybody's, so boards go through the server instead.
      awareness: null,
      onSynced: events.onSynced,
      onStateless: ({ payload }) => events.onAnswer(JSON.parse(payload)),
    });
    this.#provider.attach();
  }

  send(request: Request): void {
    this.#provider.sendStateless(JSON.stringify(request));
  }

  close(): void {
    this.#provider.destroy();
    this.#socket.destroy();
  }
}
