import { namesOf } from '../../../../shared/match/names.js';
import type { Player } from '../../../../shared/protocol/match.js';

/** Short names for the field, where a computer's level would only be in the way. */
export function fieldNames(players: readonly Player[]): string[] {
  return namesOf(players).map((name, seat) => {
    const { computer, bot } = players[seat] ?? {};
    return computer ? name.replace(` (${computer})`, '') : `${name}${bot ? ' (bot)' : ''}`;
  });
}
