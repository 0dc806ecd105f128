import { humanPlayer } from '../match/players.js';
import type { Player } from '../protocol/match.js';
import { plainText } from '../text/plain-text.js';

/** Someone named in a file has no account here, and so no profile to link to. */
export function namedPlayer(name: string, seat: number): Player {
  return humanPlayer({ id: String(seat), username: '', displayName: plainText(name), guest: true, bot: false }, null);
}
