import type { Manager } from 'socket.io-client';

/** This many failures in a row may mean another network, and not just a server that is restarting. */
const ATTEMPTS_BEFORE_DOUBT = 20;

/**
 * WebSocket comes first, as it needs no sticky routing, and long-polling is for networks that block it. Once WebSocket
 * has worked, reconnecting keeps to it, so that a restart does not push everyone onto the costlier one.
 */
export function chooseTransports(manager: Manager): void {
  const { opts } = manager;
  manager.on('open', () => {
    if (manager.engine.transport.name === 'websocket') opts.tryAllTransports = false;
  });
  manager.on('reconnect_attempt', (attempt) => {
    if (attempt > ATTEMPTS_BEFORE_DOUBT) opts.tryAllTransports = true;
  });
  // A filter may leave a WebSocket hanging instead of refusing it, so after a timeout the other one goes first.
  manager.on('error', ({ message }) => {
    if (opts.tryAllTransports && message === 'timeout') opts.transports?.reverse();
  });
}
