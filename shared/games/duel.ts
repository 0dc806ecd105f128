import type { Outcome } from '../protocol/match.js';
import type { Game } from './contract.js';

export const TWO_SEATS = { min: 2, max: 2 };

/** The usual terms of a rated game for two with nothing hidden. */
export const OPEN_DUEL: Pick<Game, 'seats' | 'conduct' | 'information' | 'ranking'> = {
  seats: TWO_SEATS,
  conduct: { clocks: true, openingSec: 30, abandonment: true, offers: ['draw', 'takeback', 'rematch'] },
  information: 'open',
  ranking: 'rating',
};

export const opponentOf = (seat: number): number => 1 - seat;

export function winFor(seat: number, reason: string): Outcome {
  return { reason, ranks: seat === 0 ? [1, 2] : [2, 1] };
}

export function drawBy(reason: string): Outcome {
  return { reason, ranks: [1, 1] };
}
