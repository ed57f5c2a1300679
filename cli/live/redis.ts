import { once } from 'node:events';
import { Redis } from '@hocuspocus/extension-redis';
import { DataError, UsageError } from '../errors.ts';
import { tell, warn } from '../terminal.ts';

const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;

export function leaveRedis({ pub, sub }: Redis): void {
  for (const client of [pub, sub]) client.disconnect();
}

/** Redis only passes changes between servers, and holds nothing. Its address may have a password, so it is never shown. */
export async function joinRedis(address: string): Promise<Redis> {
  const url = URL.canParse(address) && new URL(address);
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname)
    throw new UsageError('--redis takes an address such as redis://127.0.0.1:6379.');
  const redis = new Redis({
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    prefix: 'taproom',
    options: {
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      tls: url.protocol === 'rediss:' ? {} : undefined,
      // The extension hangs with the check, and does not expect a command to fail.
      enableReadyCheck: false,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
    },
  });
  for (const client of [redis.pub, redis.sub]) client.on('error', () => {});
  try {
    await once(redis.sub, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) });
    await redis.pub.ping();
  } catch {
    leaveRedis(redis);
    throw new DataError(
      `Could not use Redis at ${url.host}. Check that it is running, and the password in --redis.`,
    );
  }
  let isLost = false;
  redis.sub.on('reconnecting', () => {
    if (!isLost)
      warn('Redis is gone. This server goes on by itself, and catches up with the others when it is back.');
    isLost = true;
  });
  redis.sub.on('ready', () => {
    if (isLost) tell('Redis is back.');
    isLost = false;
  });
  return redis;
}
