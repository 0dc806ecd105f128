import type { Player } from '../../../../shared/protocol/match.js';

/** Short names for the field. Computers, and players who share a name, are told apart by their seat's number. */
export function namesOf(players: readonly Player[]): string[] {
  return players.map(({ displayName, computer, bot }, seat) => {
    if (computer) return `Computer ${seat + 1}`;
    const shared = players.some((other, otherSeat) => otherSeat !== seat && other.displayName === displayName);
    return `${displayName}${shared ? ` ${seat + 1}` : ''}${bot ? ' (bot)' : ''}`;
  });
}
