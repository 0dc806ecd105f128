import { newLine } from '../../base/take-turn.js';
import type { ClientSocket, SocketServer } from './client-socket.js';

type Connection = ClientSocket['conn'];
type Write = Parameters<Connection['write']>;

/** How long a broadcast may write before the rest of its audience has to take turns. */
const AT_ONCE_MS = 3;

/**
 * Writes a push to a crowd a few milliseconds' worth at a time. Each connection still gets its messages in order: one
 * that is meant for it alone takes those that are held along with it.
 */
export function paceBroadcasts(io: SocketServer, atOnceMs = AT_ONCE_MS): void {
  const inLine = newLine();
  // Socket.IO gives every write of one broadcast the same options, and a write without any is for one alone.
  const latest: { options?: Write[1]; since: number } = { since: 0 };

  function hasRunLong(options: Write[1]): boolean {
    if (!options) return false;
    if (options === latest.options) return performance.now() - latest.since >= atOnceMs;
    latest.options = options;
    latest.since = performance.now();
    return false;
  }

  io.engine.on('connection', (connection: Connection) => {
    const write = connection.write.bind(connection);
    const held: Write[] = [];
    const release = (): void => held.splice(0).forEach((each) => write(...each));
    connection.write = (message: unknown, options) => {
      if (hasRunLong(options)) {
        if (held.push([message, options]) === 1) void inLine().then(release);
        return connection;
      }
      if (held.length > 0) release();
      return write(message, options);
    };
  });
}
