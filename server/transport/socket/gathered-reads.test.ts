import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { socketServer } from '../../../tests/support/socket-server.js';
import { PLAYING_ROOM } from '../../cluster/rooms.js';
import { gatherReads } from './gathered-reads.js';
import { behindMoves } from './requests.js';

async function serving() {
  const server = await socketServer(gatherReads);
  const heard = [];
  async function join(playing, transports) {
    const { client, socket } = await server.join(transports);
    if (playing) socket.join(PLAYING_ROOM);
    socket.on('text', (text) => heard.push(text));
    return { client, socket };
  }
  return { heard, join };
}

describe.each([
  ['a player', true],
  ['anyone else', false],
])('the socket of %s', (_, playing) => {
  it.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
    'is heard whole and in order over %j',
    async (transports) => {
      const { heard, join } = await serving();
      const { client } = await join(playing, transports);
      const texts = Array.from({ length: 60 }, (_, index) => `♞${index}`.padEnd(index % 3 ? 0 : 100_000, '.'));
      for (const text of texts) client.emit('text', text);
      await expect.poll(() => heard.length).toBe(texts.length);
      expect(heard.findIndex((text, index) => text !== texts[index])).toBe(-1);
    },
  );

  it.each([
    ['says goodbye', (client) => client.close()],
    ['just ends its connection', (client) => client.io.engine.transport.ws._socket.end()],
  ])('is closed when it %s', async (_, leave) => {
    const { join } = await serving();
    const { client, socket } = await join(playing);
    leave(client);
    await expect.poll(() => [socket.connected, socket.request.socket.destroyed]).toEqual([false, true]);
  });
});

it('hears a player ahead of those who wait in line', async () => {
  const { heard, join } = await serving();
  const [player, visitor] = [await join(true), await join(false)];
  const sliceOfWork = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  for (let ahead = 0; ahead < 1000; ahead++) void behindMoves().then(() => heard.length > 0 || sliceOfWork());
  visitor.client.emit('text', 'a request');
  await once(visitor.socket.request.socket, 'readable');
  player.client.emit('text', 'a move');
  await expect.poll(() => heard).toEqual(['a move', 'a request']);
});
