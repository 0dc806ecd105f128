import { errorCode, errorMessage } from '../base/errors.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Store } from '../store/store.js';
import type { Shutdown } from './shutdown.js';

/** Anyone can ask, so one test write answers all who ask within this time. */
const WRITE_EVERY_MS = 250;

interface Parts {
  store: Store;
  cluster: Cluster;
  shutdown: Shutdown;
  redis: { connected: boolean } | null;
}

/** Returns the way to ask why matches cannot be played just now. Its answer is null if they can. */
export function readiness({ store, cluster, shutdown, redis }: Parts): () => Promise<string | null> {
  let written: Promise<string | null> | null = null;
  const write = (): Promise<string | null> =>
    store
      .testWrite()
      .then(() => null, causeOf)
      .finally(() => setTimeout(() => (written = null), WRITE_EVERY_MS).unref());
  return async () => {
    if (shutdown.begun) return 'The server is stopping.';
    if (redis && !redis.connected) return 'Redis is away.';
    return cluster.up ? (written ??= write()) : 'The database is away.';
  };
}

function causeOf(error: unknown): string {
  const code = errorCode(error) ?? '';
  if (/^(SQLITE_FULL|53100)$/.test(code)) return 'The database is not taking writes: its disk is full.';
  // Only SQLite's messages are passed on. Those about a connection can name the hosts behind this one.
  return `The database is not taking writes${code.startsWith('SQLITE_') ? `: ${errorMessage(error)}` : ''}.`;
}
