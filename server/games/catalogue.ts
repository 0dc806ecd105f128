import type { ServerGame } from './server-game.js';
import { ticTacToeServer } from './tic-tac-toe/game.js';

export const serverGames: readonly ServerGame[] = [ticTacToeServer];
