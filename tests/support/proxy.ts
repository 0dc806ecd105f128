import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback TCP proxy in front of `url` that can delay traffic each way, swallow it in silence, or cut it. */
export async function startProxy(url, { delayMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set();
  const proxy = { url: '', silent: false, cut: () => sockets.forEach((socket) => socket.destroy()), close };

  const relay = (from, to) => {
    let line = Promise.resolve();
    const later = (send) => {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs + Math.random() * jitterMs));
      if (!proxy.silent) line = line.then(() => due).then(send);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => sockets.delete(from) && later(() => to.end()));
    from.on('error', () => undefined);
  };
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  async function close() {
    proxy.cut();
    await once(server.close(), 'close');
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
