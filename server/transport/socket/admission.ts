import type { Farewell } from '../../../shared/protocol/club.js';
import { refuse, type Refusal } from '../../../shared/protocol/errors.js';
import { BOTS_OFF, isMember, MEMBERS_ONLY } from '../../accounts/membership.js';
import type { Services } from '../services.js';
import type { ClientSocket, SocketData } from './client-socket.js';

/** Why the switches keep a socket out, or null. It is asked at the handshake, and again when one of them changes. */
export function barOf({ switches, club }: Services, { identity, wallKey }: SocketData): Refusal | null {
  const { membersOnly, bots } = switches.current;
  if (identity?.account.bot && !bots) return BOTS_OFF;
  if (!membersOnly || isMember(identity)) return null;
  return !identity && club.site.accepts('wall', wallKey) ? null : MEMBERS_ONLY;
}

/** Why one more socket would be too many, or null. `visitors` counts those with no login at its address. */
export function crowdingOf({ limits, presence }: Services, { identity }: SocketData, visitors: number): Refusal | null {
  const { socketsPerUser, anonymousSocketsPerAddress } = limits.counts;
  if (identity && presence.socketsHere(identity.account.id) >= socketsPerUser)
    return refuse('rate-limited', `You have ${socketsPerUser} connections open. Close a tab first.`);
  if (!identity && visitors >= anonymousSocketsPerAddress)
    return refuse('rate-limited', 'Too many visitors are connected from your address. Log in, or try again later.');
  return null;
}

export function dismiss(socket: ClientSocket, reason: Farewell['reason']): void {
  socket.emit('server:farewell', { reason });
  socket.disconnect(true);
}
