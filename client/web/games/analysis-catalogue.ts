import type { GameAnalysis } from '../analysis/analysis.js';

/** The games that add something of their own to the analysis board. */
export const gameAnalyses: Partial<Record<string, () => Promise<{ default: GameAnalysis }>>> = {
  chess: () => import('./chess/analysis/chess-analysis.js'),
  'tic-tac-toe': () => import('./tic-tac-toe/analysis.js'),
  'connect-four': () => import('./connect-four/analysis.js'),
};
