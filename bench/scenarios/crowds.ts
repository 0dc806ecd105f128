import { setTimeout as sleep } from 'node:timers/promises';
import type { Socket } from 'socket.io-client';
import type { Site } from '../contenders/contender.js';
import { playhall, tokenOf } from '../contenders/playhall.js';
import { relay } from '../contenders/relay.js';
import { compare } from '../figures.js';
import { ask, inBatches, openSocket } from '../sockets.js';

const IDLE = 10_000;
/** One whole round of Socket.IO's heartbeat. */
const IDLE_MS = 25_000;
const LOBBY_MS = 10_000;

async function idle(site: Site): Promise<Record<string, number>> {
  const before = await site.server.usage('collect');
  const sockets = await inBatches(IDLE, (index) => openSocket(site.server.url, tokenOf(index)));
  await site.server.usage('collect');
  const cpuBefore = await site.cpuUs();
  await sleep(IDLE_MS);
  const cpuUs = (await site.cpuUs()) - cpuBefore;
  const after = await site.server.usage('collect');
  if (sockets.some((socket) => !socket.connected)) throw new Error('An idle connection was dropped');
  await site.stop();
  return {
    'resident KB a connection': (after.rssBytes - before.rssBytes) / IDLE / 1024,
    'heap KB a connection': (after.heapBytes - before.heapBytes) / IDLE / 1024,
    '% of a core': cpuUs / IDLE_MS / 10,
  };
}

export const idleConnections = (): Promise<void> =>
  compare('10,000 idle connections', {
    relay: async () => idle(await relay()),
    Playhall: async () => idle(await playhall(IDLE)),
  });

/** Everyone watches the lobby, one in ten has an open table, and each second one in fifty leaves and comes back. */
async function lobby(people: number): Promise<Record<string, number>> {
  const site = await playhall(people);
  let bytes = 0;
  const arrive = async (index: number): Promise<Socket> => {
    const socket = await openSocket(site.server.url, tokenOf(index));
    socket.io.engine.on('data', (data) => (bytes += String(data).length));
    await ask(socket, 'lobby:watch', {});
    if (index % 10 === 0) await ask(socket, 'table:create', { setup: { game: 'chess' }, listed: true });
    return socket;
  };
  const sockets = await inBatches(people, arrive);
  const [cpuBefore, startedAt] = [await site.cpuUs(), performance.now()];
  bytes = 0;
  for (let left = 0; performance.now() < startedAt + LOBBY_MS; await sleep(100)) {
    const due = Math.floor(((performance.now() - startedAt) / 1000) * (people / 50));
    const leavers = Array.from({ length: due - left }, () => left++ % people);
    await Promise.all(leavers.map(async (index) => (sockets[index]?.close(), (sockets[index] = await arrive(index)))));
  }
  const seconds = (performance.now() - startedAt) / 1000;
  const figures = {
    'bytes a second a person': bytes / people / seconds,
    cores: ((await site.cpuUs()) - cpuBefore) / seconds / 1e6,
  };
  await site.stop();
  return figures;
}

export const lobbyTraffic = (): Promise<void> =>
  compare('People in the lobby, coming and going', { '500': () => lobby(500), '5,000': () => lobby(5000) });
