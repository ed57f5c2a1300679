import { IncomingMessage, MessageType } from '@hocuspocus/server';
import { WebSocket } from 'ws';
import type { Pass } from '../../core/live/link.ts';
import { CLOSED } from '../../core/live/messages.ts';
import { BURST_SECONDS, BYTES_A_SECOND, MESSAGES_A_SECOND, SYNC_MESSAGES } from './limits.ts';

/** Left out are awareness and broadcasts, which Hocuspocus would pass on even from a read-only client. */
const FOR_WATCHERS = [MessageType.Auth, MessageType.Sync, MessageType.CLOSE];
const ALLOWED = { watch: FOR_WATCHERS, score: [...FOR_WATCHERS, MessageType.Stateless] };

function headOf(data: Uint8Array): { room?: string; type: MessageType } {
  try {
    const message = new IncomingMessage(data);
    return { room: message.readVarString(), type: message.readVarUint() };
  } catch {
    return { type: MessageType.Unknown };
  }
}

/** A socket whose listeners hear only what its pass allows. Anything else ends it. */
export class GuardedSocket extends WebSocket {
  pass?: Pass;
  /** How much of the allowance has been used, in seconds of it. */
  #used = 0;
  #lastHeard = performance.now();
  #syncMessages = 0;

  override emit(name: string | symbol, ...args: unknown[]): boolean {
    if (name !== 'message') return super.emit(name, ...args);
    if (this.readyState !== WebSocket.OPEN) return false;
    const objection = this.#objectionTo(args[0] as Uint8Array);
    if (objection) this.close(objection);
    return !objection && super.emit(name, ...args);
  }

  #objectionTo(data: Uint8Array): number | undefined {
    const { room, type } = headOf(data);
    if (!this.pass || room !== this.pass.room || !ALLOWED[this.pass.role].includes(type))
      return CLOSED.notAllowed;
    if (type === MessageType.Sync && ++this.#syncMessages > SYNC_MESSAGES) return CLOSED.tooFast;
    const now = performance.now();
    const cost = Math.max(1 / MESSAGES_A_SECOND, data.length / BYTES_A_SECOND);
    this.#used = Math.max(0, this.#used - (now - this.#lastHeard) / 1000) + cost;
    this.#lastHeard = now;
    return this.#used > BURST_SECONDS ? CLOSED.tooFast : undefined;
  }
}
