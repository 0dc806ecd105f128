import { create } from 'zustand';
import { awaitsViewer } from '../../../shared/match/awaited.js';
import type { QueueEntry, Table } from '../../../shared/protocol/lobby.js';
import { isLive, type Connection, type Match } from '../../sdk/index.js';

export interface LiveMatch {
  match: Match;
  /** When it arrived, by `performance.now()`. Clocks are drawn from this, so a hidden tab stays right. */
  receivedAt: number;
}

interface Live {
  matches: Record<string, LiveMatch>;
  /** The live match that this user is playing. */
  currentId: string | null;
  /** This user's correspondence and adjourned matches, those that await them first. */
  slow: Match[];
  /** Counts the moments at which a result may have come that this user has not seen. */
  resultNews: number;
  /** The tables that this user sits at or is invited to, and how the latest ones closed. */
  tables: Record<string, Table>;
  queue: QueueEntry | null;
}

const NOTHING: Live = { matches: {}, currentId: null, slow: [], resultNews: 0, tables: {}, queue: null };

export const useLive = create<Live>(() => NOTHING);

/** How many slow matches await this user. */
export const useAwaitingCount = (): number => useLive(({ slow }) => slow.filter(awaitsViewer).length);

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
  const stopWaiting = connection.on('server:hello', ({ user }) => {
    if (!user) return;
    stopWaiting();
    void connection.followSlow();
  });
  connection.on('slow', ({ state }) =>
    useLive.setState(({ resultNews }) => ({
      slow: connection.slow,
      resultNews: resultNews + Number(state.status !== 'playing'),
    })),
  );
  connection.on('match', (match) =>
    useLive.setState(({ matches, queue }) => {
      const followed = Object.entries(matches).filter(([id]) => connection.match(id));
      return {
        matches: { ...Object.fromEntries(followed), [match.id]: { match, receivedAt: performance.now() } },
        currentId: connection.current?.id ?? null,
        queue: isLive(match) ? null : queue,
      };
    }),
  );
}
