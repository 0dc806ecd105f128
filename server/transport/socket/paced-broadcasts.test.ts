import { expect, it } from 'vitest';
import { socketServer } from '../../../tests/support/socket-server.js';
import { paceBroadcasts } from './paced-broadcasts.js';

/** Three sockets on a server whose every broadcast runs long after its first write. */
async function crowd(transports) {
  const { io, join } = await socketServer((io) => paceBroadcasts(io, 0));
  const members = [];
  while (members.length < 3) {
    const member = { ...(await join(transports)), heard: [], written: 0 };
    member.client.on('text', (text) => member.heard.push(text));
    member.socket.conn.on('packetCreate', () => member.written++);
    members.push(member);
  }
  return { io, members };
}

it.each([[['websocket']], [['polling']]])(
  'holds the rest of a long broadcast, in order, over %j',
  async (transports) => {
    const { io, members } = await crowd(transports);
    io.emit('text', 'first');
    io.emit('text', 'second');
    expect(members.map(({ written }) => written)).toEqual([2, 0, 0]);
    members[1].socket.emit('text', 'a move');
    expect(members.map(({ written }) => written)).toEqual([2, 3, 0]);
    await expect
      .poll(() => members.map(({ heard }) => heard.join()))
      .toEqual(['first,second', 'first,second,a move', 'first,second']);
  },
);

it('sends what it holds before it dismisses a socket', async () => {
  const { io, members } = await crowd(['websocket']);
  io.emit('text', 'goodbye');
  members[2].socket.disconnect(true);
  await expect.poll(() => members[2].client.connected).toBe(false);
  expect(members[2].heard).toEqual(['goodbye']);
});
