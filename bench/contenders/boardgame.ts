import type { Socket } from 'socket.io-client';
import { startProcess } from '../server-process.js';
import { next, openSocket } from '../sockets.js';
import { bySeat, siteOf, type Site } from './contender.js';

/** Speaks boardgame.io's wire protocol itself, so that its client's reducer does not slow the load. */
export async function boardgame(): Promise<Site> {
  const server = await startProcess('bench/.build/servers/boardgame.js');
  const post = async (route: string, body: object): Promise<Record<string, string>> => {
    const response = await fetch(`${server.url}/games/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return (await response.json()) as Record<string, string>;
  };

  return siteOf(server, () => {
    let sockets: [Socket, Socket] | undefined;
    let matchID: string | undefined;
    const credentials: (string | undefined)[] = [];
    return Promise.resolve({
      async begin(game) {
        sockets ??= await Promise.all([openSocket(`${server.url}/${game}`), openSocket(`${server.url}/${game}`)]);
        ({ matchID } = await post(`${game}/create`, { numPlayers: 2 }));
        for (const [seat, socket] of sockets.entries()) {
          credentials[seat] = (
            await post(`${game}/${matchID}/join`, { playerID: String(seat), playerName: `p${seat}` })
          ).playerCredentials;
          await next(socket.emit('sync', matchID, String(seat), credentials[seat], 2), 'sync');
        }
      },
      async move(ply, action) {
        if (!sockets) throw new Error('No match has begun');
        const [mover, opponent] = bySeat(sockets, ply);
        const playerID = String(ply % 2);
        mover.emit(
          'update',
          { type: 'MAKE_MOVE', payload: { type: 'act', args: [action], playerID, credentials: credentials[ply % 2] } },
          ply,
          matchID,
          playerID,
        );
        await next<[string, { _stateID: number }]>(
          opponent,
          'update',
          (id, state) => id === matchID && state._stateID === ply + 1,
        );
      },
      resign: () => Promise.resolve(),
      close: () => sockets?.forEach((socket) => socket.close()),
    });
  });
}
