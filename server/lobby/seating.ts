import { shuffled } from '../../shared/games/rng.js';
import type { Player } from '../../shared/protocol/match.js';
import { secureRng } from '../base/secure-rng.js';

/** Seats at random, except that the first player gets `firstSeat` if one is given. */
export function drawSeats(players: Player[], firstSeat: number | null = null): Player[] {
  if (firstSeat === null) return shuffled(players, secureRng);
  return shuffled(players.slice(1), secureRng).toSpliced(firstSeat, 0, ...players.slice(0, 1));
}
