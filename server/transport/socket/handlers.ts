import type { z } from 'zod';
import type { Account } from '../../../shared/protocol/accounts.js';
import { OK, refuse, type Refusal } from '../../../shared/protocol/errors.js';
import type { ReplyOf, RequestName, requestSchemas } from '../../../shared/protocol/socket.js';
import { SIZES } from '../../operations/limits.js';
import { LOBBY_ROOM, PLAYING_ROOM, spectatorRoom } from '../../rooms.js';
import type { Services } from '../../services.js';
import { personOf } from '../../store/user-store.js';
import { LOG_IN_FIRST } from '../gate.js';
import type { ClientSocket } from './client-socket.js';
import type { Pulse } from './pulse.js';

export type Handlers = {
  [Name in RequestName]: (
    request: z.output<(typeof requestSchemas)[Name]>,
    socket: ClientSocket,
  ) => ReplyOf<Name> | Promise<ReplyOf<Name>>;
};

function loggedIn<Request, Answer>(
  handle: (request: Request, account: Account, socket: ClientSocket) => Answer,
): (request: Request, socket: ClientSocket) => Answer | Refusal {
  return (request, socket) =>
    socket.data.identity ? handle(request, socket.data.identity.account, socket) : LOG_IN_FIRST;
}

const userIdOf = (socket: ClientSocket): string | null => socket.data.identity?.account.id ?? null;

export function createHandlers({ desk, matches, chat }: Services, pulse: Pulse): Handlers {
  return {
    'lobby:watch': (_, socket) => {
      void socket.join(LOBBY_ROOM);
      return desk().watch();
    },
    'lobby:unwatch': (_, socket) => {
      void socket.leave(LOBBY_ROOM);
      return OK;
    },
    'table:create': loggedIn((request, account) => desk().create(personOf(account), request)),
    'table:get': ({ tableId }) => desk().get(tableId),
    'table:join': loggedIn(({ tableId }, account) => desk().join(personOf(account), tableId)),
    'table:leave': loggedIn(({ tableId }, { id }) => desk().leave(id, tableId)),
    'table:invite': loggedIn(({ tableId, username }, account) => desk().invite(personOf(account), tableId, username)),
    'table:add-computer': loggedIn(({ tableId, level }, { id }) => desk().addComputer(id, tableId, level)),
    'table:remove-computer': loggedIn(({ tableId }, { id }) => desk().removeComputer(id, tableId)),
    'table:start': loggedIn(({ tableId }, { id }) => desk().start(id, tableId)),
    'queue:join': loggedIn(({ setup }, account, socket) => {
      // So that nobody is paired with someone whose link has silently gone.
      void socket.join(PLAYING_ROOM);
      return desk().joinQueue(personOf(account), setup);
    }),
    'queue:leave': loggedIn((_, { id }) => desk().leaveQueue(id)),

    'match:watch': async ({ matchId }, socket) => {
      const found = await matches.snapshot(matchId, userIdOf(socket));
      if (!found.ok) return found;
      const { seat, state } = found.match;
      const room = spectatorRoom(matchId);
      // A player hears through their own room, and must not also be sent the spectators' view or chat.
      if ((seat !== null && !state.left?.includes(seat)) || socket.rooms.has(room) || !socket.connected) return found;
      if ([...socket.rooms].filter((each) => each.startsWith(spectatorRoom(''))).length >= SIZES.watchedPerSocket) {
        return refuse(
          'rate-limited',
          `One connection can watch ${SIZES.watchedPerSocket} matches. Stop watching one first.`,
        );
      }
      void socket.join(room);
      // Taken again, so that nothing falls between the snapshot and the first update.
      return matches.snapshot(matchId, userIdOf(socket));
    },
    'match:unwatch': ({ matchId }, socket) => {
      void socket.leave(spectatorRoom(matchId));
      return OK;
    },
    'match:command': loggedIn(async ({ matchId, commandId, turn, command }, { id: userId }, socket) => {
      const request = { matchId, commandId, turn, command, userId, socketId: socket.id, lagMs: pulse.lagOf(socket) };
      return (await matches.command(request)) ?? desk().commandEnded(request);
    }),

    'chat:send': loggedIn((request, account) => chat.send(account, request)),
    'chat:history': (request, socket) => chat.history(userIdOf(socket), request),
  };
}
