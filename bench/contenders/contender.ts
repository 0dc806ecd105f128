import type { ServerProcess } from '../server-process.js';

/** Two connected players. */
export interface Pair {
  begin(game: string): Promise<void>;
  /** Resolves when the opponent has the move. Moves count from 0. */
  move(ply: number, action: object): Promise<void>;
  /** For a record that stops before the rules end the match. */
  resign(): Promise<void>;
  close(): void;
}

export interface Site {
  server: ServerProcess;
  connect(pairIndex: number): Promise<Pair>;
  /** CPU time so far, of every process that serves. */
  cpuUs(): Promise<number>;
  stop(): Promise<void>;
}

export function siteOf(server: ServerProcess, connect: Site['connect']): Site {
  return { server, connect, cpuUs: async () => (await server.usage()).cpuUs, stop: () => server.stop() };
}

export function bySeat<T>([first, second]: readonly [T, T], ply: number): [mover: T, opponent: T] {
  return ply % 2 === 0 ? [first, second] : [second, first];
}
