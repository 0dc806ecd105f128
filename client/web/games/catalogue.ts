import { chessEntry } from './chess/entry.js';
import { ticTacToeEntry } from './tic-tac-toe/entry.js';
import type { WebGameEntry } from './web-game.js';

export const webGames: readonly WebGameEntry[] = [chessEntry, ticTacToeEntry];
