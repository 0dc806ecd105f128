import type { Player } from '../../../../shared/protocol/match.js';

/** Players who share a name, as computers do, are told apart by the number on their seat's mark. */
export function namesOf(players: readonly Player[]): string[] {
  return players.map(({ displayName, computer }, seat) => {
    const shared = players.some((other, otherSeat) => otherSeat !== seat && other.displayName === displayName);
    return shared ? `${computer ? 'Computer' : displayName} ${seat + 1}` : displayName;
  });
}
