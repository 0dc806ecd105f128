// The floor: Socket.IO passing a move to the other player and acknowledging it. No logins, rules or storage.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Sqlite from 'better-sqlite3';
import { Server } from 'socket.io';

/** With --durable it stores each move first, in grouped commits: the floor for any server that loses none. */
function openLog(): (move: object, then: () => void) => void {
  const database = new Sqlite('relay.db');
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move TEXT)');
  const insert = database.prepare('INSERT INTO moves VALUES (?)');
  const waiting: { move: object; then: () => void }[] = [];
  const store = database.transaction(() => waiting.forEach(({ move }) => insert.run(JSON.stringify(move))));
  const commit = (): void => {
    store();
    for (const { then } of waiting.splice(0)) then();
  };
  return (move, then) => void (waiting.push({ move, then }) === 1 && setImmediate(commit));
}

const afterStoring = process.argv.includes('--durable') ? openLog() : (_: object, then: () => void) => then();
const server = createServer();
new Server(server, { serveClient: false }).on('connection', (socket) => {
  let room = '';
  socket.on('join', (request: { room: string }, acknowledge: (reply: object) => void) => {
    void socket.leave(room);
    void socket.join((room = request.room));
    acknowledge({ ok: true });
  });
  socket.on('move', (move: object, acknowledge: (reply: object) => void) => {
    afterStoring(move, () => {
      socket.to(room).emit('move', move);
      acknowledge({ ok: true });
    });
  });
});
server.listen(0, '127.0.0.1', () =>
  console.log(`running at http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
