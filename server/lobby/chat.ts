import type { Account } from '../../shared/protocol/accounts.js';
import { OK, refuse, type Reply } from '../../shared/protocol/errors.js';
import type { ChatMessage } from '../../shared/protocol/lobby.js';
import type { ReplyOf, RequestOf } from '../../shared/protocol/socket.js';
import { WALL_ROOM } from '../accounts/membership.js';
import type { SiteSwitches } from '../accounts/site-switches.js';
import { newId } from '../base/ids.js';
import type { Matches } from '../matches/matches.js';
import type { Limits } from '../base/limits.js';
import { spectatorRoom, userRoom, type Rooms } from '../cluster/rooms.js';
import type { Store } from '../store/store.js';
import { personOf } from '../store/user-store.js';
import type { LobbyRequests } from './lobby-requests.js';
import { peopleAt } from './table-index.js';

const HISTORY_LINES = 100;

type Address = RequestOf<'chat:history'>;

interface Channel {
  id: string;
  address: Address;
  /** The users who sit there. */
  members: string[];
  /** Who else may speak: nobody at a table, spectators among themselves in play, and everyone once it is over. */
  others: 'none' | 'apart' | 'together';
  /** What was said before this, at the table, stays with its members. */
  publicSince?: string;
}

export interface ChatParts {
  store: Store;
  rooms: Rooms;
  matches: Matches;
  lobby: () => LobbyRequests;
  switches: SiteSwitches;
  limits: Limits;
}

export class Chat {
  constructor(private readonly parts: ChatParts) {}

  async send(sender: Account, { text, ...address }: RequestOf<'chat:send'>): Promise<Reply> {
    const { store, rooms, switches, limits } = this.parts;
    if (!switches.current.chat) return refuse('forbidden', 'Chat is switched off on this server.');
    if (sender.muted) return refuse('forbidden', 'An admin has muted you.');
    const found = await this.channel(address, sender.id);
    if (!found.ok) return found;
    const tooFast = await limits.spend('chat', sender.id);
    if (tooFast) return tooFast;

    const { id: channelId, members, others } = found.channel;
    const spectator = others === 'apart' && !members.includes(sender.id);
    const line = { id: newId(), channelId, userId: sender.id, text, spectator, at: new Date() };
    await store.chat.add(line);
    const deaf = [...(await store.users.blockersOf(sender.id)), ...(spectator ? members : [])];
    const message: ChatMessage = {
      id: line.id,
      ...found.channel.address,
      from: personOf(sender),
      text,
      spectator,
      at: line.at.toISOString(),
    };
    rooms.push([spectatorRoom(channelId), ...members.map(userRoom)], 'chat:message', message, {
      except: [...deaf.map(userRoom), ...(switches.current.membersOnly ? [WALL_ROOM] : [])],
    });
    return OK;
  }

  async history(readerId: string | null, address: Address): Promise<ReplyOf<'chat:history'>> {
    const found = await this.channel(address, readerId);
    if (!found.ok) return found;
    const { id, members, others } = found.channel;
    const seesSpectators = others === 'together' || !members.includes(readerId ?? '');
    const lines = await this.parts.store.chat.recent(id, { id: readerId, seesSpectators }, HISTORY_LINES);
    const since = members.includes(readerId ?? '') ? '' : (found.channel.publicSince ?? '');
    const messages = lines
      .filter(({ at }) => at.toISOString() >= since)
      .map(({ id: lineId, user, text, spectator, at }): ChatMessage => {
        return { id: lineId, ...found.channel.address, from: personOf(user), text, spectator, at: at.toISOString() };
      });
    return { ok: true, messages };
  }

  private async channel({ matchId, tableId }: Address, userId: string | null): Promise<Reply<{ channel: Channel }>> {
    if (tableId !== undefined && matchId === undefined) {
      const found = await this.parts.lobby().get(tableId);
      if (!found.ok) return found;
      const members = peopleAt(found.table);
      if (!members.includes(userId ?? '')) return refuse('forbidden', 'Only those at the table can use its chat.');
      if (found.table.matchId) return this.channel({ matchId: found.table.matchId }, userId);
      return { ok: true, channel: { id: tableId, address: { tableId }, members, others: 'none' } };
    }
    if (matchId === undefined || tableId !== undefined)
      return refuse('invalid-request', 'Name either a match or a table.');
    const found = await this.parts.matches.snapshot(matchId, null);
    if (!found.ok) return found;
    const { players, state, startedAt: publicSince } = found.match;
    const members = players
      .filter(({ computer }, seat) => !computer && !state.left?.includes(seat))
      .map(({ id }) => id);
    return {
      ok: true,
      channel: {
        id: matchId,
        address: { matchId },
        members,
        publicSince,
        others: state.status === 'playing' ? 'apart' : 'together',
      },
    };
  }
}
