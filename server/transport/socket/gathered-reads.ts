import type { Socket as Tcp } from 'node:net';
import { PLAYING_ROOM } from '../../cluster/rooms.js';
import type { SocketServer } from './client-socket.js';
import { behindMoves } from './requests.js';

/**
 * Decides when what a WebSocket has received is decoded. While a stream has a `readable` listener, its data waits in it
 * until `read` is called, and then reaches the `data` listener of the WebSocket as usual.
 *
 * Players are heard together, once the event loop has polled every socket: a system call between two moves empties the
 * processor's caches. Everyone else takes turns, so that a crowd that asks or leaves at one moment holds up no move.
 */
export function gatherReads(io: SocketServer): void {
  const players: Tcp[] = [];
  const hearPlayers = (): void => players.splice(0).forEach((tcp) => void tcp.read());

  io.on('connection', (socket) => {
    // One that began by polling has had many TCP connections, and its request is only the first.
    if (socket.handshake.query.transport !== 'websocket') return;
    const { rooms } = socket;
    const tcp = socket.request.socket;
    const arrived = (): void => {
      if (!rooms.has(PLAYING_ROOM)) void behindMoves().then(() => void tcp.read());
      else if (players.push(tcp) === 1) setImmediate(hearPlayers);
    };
    // The listener outlives the socket, since most of the work of closing is yet to come. Another socket may follow.
    tcp.removeAllListeners('readable').on('readable', arrived);
  });
}
