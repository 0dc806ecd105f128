import { battleshipEntry } from './battleship/entry.js';
import { chessEntry } from './chess/entry.js';
import { connectFourEntry } from './connect-four/entry.js';
import { snakeEntry } from './snake/entry.js';
import { ticTacToeEntry } from './tic-tac-toe/entry.js';
import type { WebGameEntry } from './web-game.js';

export const webGames: readonly WebGameEntry[] = [
  chessEntry,
  ticTacToeEntry,
  battleshipEntry,
  snakeEntry,
  connectFourEntry,
];
