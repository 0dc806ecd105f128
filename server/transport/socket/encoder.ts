import { Encoder, PacketType, type Packet } from 'socket.io-parser';
import type { Reply } from '../../../shared/protocol/errors.js';
import type { State } from '../../../shared/protocol/match.js';
import type { Pushes } from '../../../shared/protocol/socket.js';
import type { Tournament } from '../../../shared/protocol/tournaments.js';
import { tournamentJson } from '../../tournaments/view.js';

/** A state that was pushed keeps its JSON here, for the mover's acknowledgement. A WeakMap would cost what this saves. */
const PUSHED = Symbol('pushed');
type Pushed = State & { [PUSHED]?: string };

function updateJson(matchId: string, state: Pushed): string {
  state[PUSHED] = JSON.stringify(state);
  return `["match:update",{"matchId":${JSON.stringify(matchId)},"state":${state[PUSHED]}}]`;
}

function jsonOf(data: unknown[]): string {
  if (data[0] === 'match:update') {
    const { matchId, state } = data[1] as Pushes['match:update'];
    return updateJson(matchId, state);
  }
  const reply = data[0] as { state?: Pushed; tournament?: Tournament } | undefined;
  if (reply?.tournament) return `[{"ok":true,"tournament":${tournamentJson(reply.tournament)}}]`;
  const pushed = reply?.state?.[PUSHED];
  return pushed ? `[{"ok":true,"state":${pushed}}]` : JSON.stringify(data);
}

export const pushText = (name: string, payload: unknown): string => `${PacketType.EVENT}${jsonOf([name, payload])}`;

export const acknowledgementText = (id: number, reply: Reply): string => `${PacketType.ACK}${id}${jsonOf([reply])}`;

/** Gives the same text as Socket.IO's own. It writes a move's state once, and searches no payload for binary data. */
export class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id } = packet;
    const plain = nsp === '/' && (type === PacketType.EVENT || type === PacketType.ACK);
    return plain ? [`${type}${id ?? ''}${jsonOf(packet.data as unknown[])}`] : super.encode(packet);
  }
}
