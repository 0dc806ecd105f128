import { battleshipTerminal } from './battleship/game.js';
import { chessTerminal } from './chess/game.js';
import { connectFourTerminal } from './connect-four/game.js';
import type { TerminalGame } from './terminal-game.js';
import { ticTacToeTerminal } from './tic-tac-toe/game.js';

export const terminalGames: readonly TerminalGame[] = [
  chessTerminal,
  ticTacToeTerminal,
  battleshipTerminal,
  connectFourTerminal,
];
