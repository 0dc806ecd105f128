import type { TerminalGame } from './terminal-game.js';

export const terminalGames: readonly TerminalGame[] = [];
