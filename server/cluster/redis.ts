import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { Server } from 'socket.io';
import { errorMessage, OperatorError } from '../base/errors.js';

export interface RedisLink {
  client: Redis;
  readonly connected: boolean;
  /** Calls `listener` whenever a connection drops, after which messages may have been missed. */
  onLoss(listener: () => void): void;
  close(): void;
}

/** Connects, and makes Redis carry the rooms of `io`. */
export async function linkRedis(url: string, io: Server): Promise<RedisLink> {
  const options = { lazyConnect: true, retryStrategy: () => 250, commandTimeout: 2000 };
  // Nothing is queued while Redis is away: a message delivered late could be false by then.
  const client = new Redis(url, {
    ...options,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    enableAutoPipelining: true,
  });
  const subscriber = new Redis(url, options);
  const both = [client, subscriber];
  let lastError: unknown;
  for (const each of both) each.on('error', (error) => (lastError = error));
  const close = (): void => both.forEach((each) => each.disconnect());
  try {
    await Promise.all(both.map((each) => each.connect()));
  } catch (error) {
    close();
    throw new OperatorError(`Cannot reach Redis at REDIS_URL: ${errorMessage(lastError ?? error)}.`);
  }

  // The adapter drops the promises of its commands, so a failure would end the process. The heartbeat reports it.
  const quiet = (redis: Redis): Redis =>
    new Proxy(redis, {
      get(target, name) {
        const member: unknown = Reflect.get(target, name);
        if (typeof member !== 'function') return member;
        return (...args: unknown[]): unknown => {
          const result: unknown = member.apply(target, args);
          if (result instanceof Promise) result.catch(() => undefined);
          return result;
        };
      },
    });
  io.adapter(createAdapter(quiet(client), quiet(subscriber), { key: 'playhall' }));
  await subscriber.ping();

  return {
    client,
    get connected() {
      return both.every(({ status }) => status === 'ready');
    },
    onLoss: (listener) => both.forEach((each) => each.on('close', listener)),
    close,
  };
}
