import { once } from 'node:events';
import { expect, it } from 'vitest';
import { socketServer } from '../../../tests/support/socket-server.js';
import { SIZES } from '../../base/limits.js';
import { hearCommandsDirectly } from './direct-commands.js';

/** Notes the way that each request came, and acknowledges it with its own payload. */
async function connected(transports = ['websocket']) {
  const heard = [];
  const hearing =
    (way, socket) =>
    ([name, payload, acknowledge]) => {
      heard.push({ way, name, payload, socket: socket.id });
      acknowledge?.({ ok: true, payload });
    };
  const { io, join } = await socketServer();
  io.on('connection', (socket) => {
    socket.use(hearing('usual', socket));
    hearCommandsDirectly(socket, hearing('direct', socket));
  });
  return { heard, io, ...(await join(transports)) };
}

it.each([
  ['direct', 'a command', 'match:command', { move: '♞f3 "é"' }, ['websocket']],
  ['usual', 'a command by polling', 'match:command', { move: '♞f3 "é"' }, ['polling']],
  ['usual', 'another request', 'match:commands', {}, ['websocket']],
  [
    'usual',
    'a command that is too large',
    'match:command',
    { move: 'é'.repeat(SIZES.messageBytes / 2) },
    ['websocket'],
  ],
  ['usual', 'a command with binary data', 'match:command', { move: Buffer.from('e4') }, ['websocket']],
])('takes the %s way for %s, with or without an acknowledgement', async (way, _, name, payload, transports) => {
  const { client, heard } = await connected(transports);
  client.emit(name, payload);
  expect(await client.emitWithAck(name, payload)).toEqual({ ok: true, payload });
  expect(heard).toEqual(Array(2).fill({ way, name, payload, socket: client.id }));
});

it('closes the connection on a command that is not JSON, as Socket.IO does', async () => {
  const { client, heard } = await connected();
  client.io.engine.write('21["match:command",{"move":');
  await once(client, 'disconnect');
  expect(heard).toEqual([]);
});

it('hears nothing more from a socket that was sent away', async () => {
  const { client, socket, heard } = await connected();
  client.emit('match:command', {});
  socket.disconnect();
  await once(socket.conn, 'close');
  expect(heard).toEqual([]);
});

it('hears a command once, as the socket that follows on the same connection', async () => {
  const { io, client, socket, heard } = await connected();
  client.io.engine.write('1');
  await once(socket, 'disconnect');
  client.io.engine.write('0');
  const [[next]] = await Promise.all([once(io, 'connection'), once(client, 'connect')]);
  await client.emitWithAck('match:command', {});
  expect(next.conn).toBe(socket.conn);
  expect(heard).toEqual([{ way: 'direct', name: 'match:command', payload: {}, socket: next.id }]);
});
