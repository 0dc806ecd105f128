import { battleshipBots } from './battleship/game.js';
import type { BotGame } from './bot-game.js';
import { chessBots } from './chess/game.js';
import { connectFourBots } from './connect-four/game.js';
import { snakeBots } from './snake/game.js';
import { ticTacToeBots } from './tic-tac-toe/game.js';

/** The simplest first: the Bots page opens on it. */
export const botGames: readonly [BotGame, ...BotGame[]] = [
  ticTacToeBots,
  connectFourBots,
  battleshipBots,
  snakeBots,
  chessBots,
];
