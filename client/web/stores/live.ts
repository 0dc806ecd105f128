import { create } from 'zustand';
import type { QueueEntry, Table } from '../../../shared/protocol/lobby.js';
import { isPlaying, type Connection, type Match } from '../../sdk/index.js';

export interface LiveMatch {
  match: Match;
  /** When it arrived, by `performance.now()`. Clocks are drawn from this, so a hidden tab stays right. */
  receivedAt: number;
}

interface Live {
  matches: Record<string, LiveMatch>;
  /** The match that this user is playing. */
  currentId: string | null;
  /** The tables that this user sits at or is invited to, and how the latest ones closed. */
  tables: Record<string, Table>;
  queue: QueueEntry | null;
}

const NOTHING: Live = { matches: {}, currentId: null, tables: {}, queue: null };

export const useLive = create<Live>(() => NOTHING);

export function rememberTable(table: Table): void {
  useLive.setState(({ tables }) => ({ tables: { ...tables, [table.id]: table } }));
}

/** Mirrors what the server pushes to a connection. */
export function followConnection(connection: Connection): void {
  useLive.setState(NOTHING);
  // The server sends what still stands right after the connection is made.
  connection.on('status', ({ state }) => state === 'connected' && useLive.setState({ tables: {}, queue: null }));
  connection.on('table:update', ({ table }) => rememberTable(table));
  connection.on('queue:update', ({ entry }) => useLive.setState({ queue: entry }));
  connection.on('match', (match) =>
    useLive.setState(({ matches, queue }) => {
      const followed = Object.entries(matches).filter(([id]) => connection.match(id));
      return {
        matches: { ...Object.fromEntries(followed), [match.id]: { match, receivedAt: performance.now() } },
        currentId: connection.current?.id ?? null,
        queue: isPlaying(match) ? null : queue,
      };
    }),
  );
}
