import { MOST_BOARDS } from '../../core/live/messages.ts';

/** Of one server. Each role has its own, so that watchers cannot crowd out a scorer. */
export const LIMITS = {
  score: { connections: MOST_BOARDS, messageBytes: 1_000_000 },
  watch: { connections: 1000, messageBytes: 10_000 },
} as const;

/** Besides the sockets, each page loads its files on a few connections. */
export const MOST_CONNECTIONS = LIMITS.score.connections + LIMITS.watch.connections + 2000;

/** Of one connection. An allowance builds up while it is not used, to `BURST_SECONDS` of it. */
export const MESSAGES_A_SECOND = 20;
export const BYTES_A_SECOND = 1_000_000;
export const BURST_SECONDS = 10;

/** Each may ask for the whole season. A connection needs two, and Hocuspocus may replay them. */
export const SYNC_MESSAGES = 6;

/** For a request to arrive whole, and for a socket to introduce itself. */
export const PATIENCE_MS = 15_000;
