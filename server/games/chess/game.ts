import { availableParallelism } from 'node:os';
import type { ServerGame } from '../server-game.js';
import { stockfishComputer } from './computer.js';
import { EnginePool } from './engine-pool.js';
import { startEngine } from './engine-process.js';
import { addPgnRoutes } from './pgn-routes.js';

/** One core is left to the server. */
const ENGINES = Math.max(1, Math.min(4, availableParallelism() - 1));

export const chessServer: ServerGame = {
  id: 'chess',
  createComputer: (log) =>
    stockfishComputer(
      new EnginePool(ENGINES, startEngine, (error) =>
        log.warn({ err: error }, 'Stockfish failed, so the computer chose one move without it'),
      ),
    ),
  addRoutes: addPgnRoutes,
};
