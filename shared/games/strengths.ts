import type { Level } from '../protocol/match.js';

/** The finer steps of a computer that has them, weakest first. */
export const STRENGTHS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** How a computer plays when only its level is named. */
export const STRENGTH_OF_LEVEL: Record<Level, number> = { easy: 1, medium: 5, hard: 8 };

/** What a client that knows only the three levels is told. */
export const levelOfStrength = (strength: number): Level =>
  strength <= 3 ? 'easy' : strength <= 6 ? 'medium' : 'hard';
