import { Client, type Room } from '@colyseus/sdk';
import { startProcess } from '../server-process.js';
import { bySeat, siteOf, type Site } from './contender.js';

type BoardRoom = Room<unknown, { moves: number }>;

export async function colyseus(): Promise<Site> {
  const server = await startProcess('bench/.build/servers/colyseus.js');
  const client = new Client(server.url);
  return siteOf(server, () => {
    let rooms: [BoardRoom, BoardRoom] | undefined;
    return Promise.resolve({
      async begin(game) {
        rooms?.forEach((room) => void room.leave());
        const first = await client.create<{ moves: number }>(game);
        rooms = [first, await client.joinById<{ moves: number }>(first.roomId)];
      },
      move: (ply, action) =>
        new Promise((resolve) => {
          if (!rooms) throw new Error('No match has begun');
          const [mover, opponent] = bySeat(rooms, ply);
          opponent.onStateChange.clear();
          opponent.onStateChange(({ moves }) => moves > ply && resolve());
          mover.send('act', action);
        }),
      resign: () => Promise.resolve(),
      close: () => rooms?.forEach((room) => void room.leave()),
    });
  });
}
