import { battleship } from './battleship/rules.js';
import { chess } from './chess/rules.js';
import { connectFour } from './connect-four/rules.js';
import type { Game } from './contract.js';
import { snake } from './snake/rules.js';
import { ticTacToe } from './tic-tac-toe/rules.js';

/** Every game, in the order the lobby shows them. */
export const catalogue = [chess, ticTacToe, battleship, snake, connectFour] as const;

export const games: readonly Game[] = catalogue;

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
