import { chessServer } from './chess/game.js';
import type { ServerGame } from '../base/server-game.js';
import { ticTacToeServer } from './tic-tac-toe/game.js';

export const serverGames: readonly ServerGame[] = [chessServer, ticTacToeServer];
