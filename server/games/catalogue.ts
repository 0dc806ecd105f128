import type { ServerGame } from './server-game.js';

export const serverGames: readonly ServerGame[] = [];
