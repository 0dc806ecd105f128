// The floor: Socket.IO passing a move to the other player and acknowledging it. No logins, rules or storage.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';

const server = createServer();
new Server(server, { serveClient: false }).on('connection', (socket) => {
  let room = '';
  socket.on('join', (request: { room: string }, acknowledge: (reply: object) => void) => {
    void socket.leave(room);
    void socket.join((room = request.room));
    acknowledge({ ok: true });
  });
  socket.on('move', (move: object, acknowledge: (reply: object) => void) => {
    socket.to(room).emit('move', move);
    acknowledge({ ok: true });
  });
});
server.listen(0, '127.0.0.1', () =>
  console.log(`running at http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
