import type { WebGameEntry } from './web-game.js';

export const webGames: readonly WebGameEntry[] = [];
