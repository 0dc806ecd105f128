import type { Outcome } from '../protocol/match.js';

export const TWO_SEATS = { min: 2, max: 2 };

export const opponentOf = (seat: number): number => 1 - seat;

export function winFor(seat: number, reason: string): Outcome {
  return { reason, ranks: seat === 0 ? [1, 2] : [2, 1] };
}

export function drawBy(reason: string): Outcome {
  return { reason, ranks: [1, 1] };
}
