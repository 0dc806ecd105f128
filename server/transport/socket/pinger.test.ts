import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';

it("Engine.IO still has the private members that the pinger and the SDK's link use", async () => {
  const http = createServer();
  const server = new Server(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], reconnectionDelay: 10 });
  onTestFinished(() => client.close() && server.close());
  const nextOnClient = (event) => new Promise((resolve) => client.once(event, resolve));

  const [[{ conn: link }]] = await Promise.all([once(server, 'connection'), nextOnClient('connect')]);
  link.sendPacket('ping');
  await once(link, 'heartbeat');
  for (let packets = 0; packets < 3; packets++) link.sendPacket('noop');
  expect(link.writeBuffer.length).toBeGreaterThan(0);

  const closed = once(link, 'close');
  link.onClose('ping timeout');
  expect((await closed)[0]).toBe('ping timeout');

  await nextOnClient('connect');
  const dropped = nextOnClient('disconnect');
  client.io.engine._onClose('ping timeout');
  expect(await dropped).toBe('ping timeout');
});
