import { startProcess } from '../server-process.js';
import { ask, next, openSocket, tell } from '../sockets.js';
import { bySeat, siteOf, type Site } from './contender.js';

export async function relay(flags: string[] = []): Promise<Site> {
  const server = await startProcess('bench/.build/servers/relay.js', flags);
  let rooms = 0;
  return siteOf(server, async () => {
    const sockets = await Promise.all([openSocket(server.url), openSocket(server.url)]);
    return {
      async begin() {
        const room = `room-${++rooms}`;
        await Promise.all(sockets.map((socket) => ask(socket, 'join', { room })));
      },
      async move(ply, action) {
        const [mover, opponent] = bySeat(sockets, ply);
        tell(mover, 'move', action);
        await next(opponent, 'move');
      },
      resign: () => Promise.resolve(),
      close: () => sockets.forEach((socket) => socket.close()),
    };
  });
}
