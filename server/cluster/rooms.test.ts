import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { Rooms } from './rooms.js';
import { SoloCluster } from './solo-cluster.js';

it.each([
  ['nobody', { mover: ['white'], outsider: ['lobby'] }, []],
  ['the opponent', { mover: ['white'], opponent: ['black'], outsider: ['lobby'] }, ['opponent']],
  ['an opponent who also watches, once', { mover: ['white'], opponent: ['black', 'watching'] }, ['opponent']],
  ["the mover's other tab too", { mover: ['white'], tab: ['white'], opponent: ['black'] }, ['opponent', 'tab']],
  ['a spectator too', { mover: ['white'], opponent: ['black'], fan: ['watching'] }, ['fan', 'opponent']],
])('a push that leaves out the mover reaches %s', async (_, seating, expected) => {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const io = new Server(http);
  onTestFinished(() => io.close());
  const [clients, heard] = [{}, []];
  for (const [name, rooms] of Object.entries(seating)) {
    const client = connect(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], forceNew: true });
    onTestFinished(() => client.close());
    const [[socket]] = await Promise.all([once(io, 'connection'), once(client, 'connect')]);
    socket.join(rooms);
    clients[name] = client.on('move', () => heard.push(name));
  }

  new Rooms(io, new SoloCluster()).push(['watching', 'white', 'black'], 'move', {}, { except: clients.mover.id });
  io.emit('over');
  await Promise.all(Object.values(clients).map((client) => once(client, 'over')));
  expect(heard.sort()).toEqual(expected);
});
