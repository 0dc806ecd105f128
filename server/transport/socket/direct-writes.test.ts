import { expect, it } from 'vitest';
import { socketServer } from '../../../tests/support/socket-server.js';
import { writeDirectly } from './direct-writes.js';

async function connected(transports) {
  const { join } = await socketServer(writeDirectly);
  const { client, socket } = await join(transports);
  const seen = { heard: [], queued: 0 };
  client.on('text', (text) => seen.heard.push(text));
  socket.conn.on('packetCreate', () => seen.queued++);
  return { socket, seen };
}

/** Texts whose frames lie on each side of a length at which the frame's form changes. */
const around = (bytes) => [-1, 0, 1].map((more) => `é${'x'.repeat(bytes + more - '42["text","é"]'.length - 1)}`);

it("passes by Engine.IO's queue while the connection is clear", async () => {
  const { socket, seen } = await connected(['websocket']);
  const texts = ['', '♞ 😀', ...around(126)];
  for (const text of texts) socket.emit('text', text);
  await expect.poll(() => seen.heard).toEqual(texts);
  expect(seen.queued).toBe(0);
});

it.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  'keeps the order of short and long messages over %j, also when they back up',
  async (transports) => {
    const { socket, seen } = await connected(transports);
    const backlog = Array.from({ length: 300 }, (_, index) => `${index}`.padEnd(40_000, '.'));
    const texts = ['first', ...backlog, ...around(0xffff), 'last'];
    for (const text of texts) socket.emit('text', text);
    await expect.poll(() => seen.heard.length).toBe(texts.length);
    expect(seen.heard.findIndex((text, index) => text !== texts[index])).toBe(-1);
    expect(seen.queued).toBeGreaterThan(0);
  },
);
