import type { ClientSocket, SocketServer } from './client-socket.js';

type Connection = ClientSocket['conn'];

const FINAL_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;
const LONGEST_FRAME = 0xffff;
const ENGINE_MESSAGE = '4';

/** An Engine.IO message as a WebSocket frame (RFC 6455, 5.2), a character for each byte. Null if it is too long. */
function frameOf(message: string): string | null {
  const size = Buffer.byteLength(message);
  const length = ENGINE_MESSAGE.length + size;
  if (length > LONGEST_FRAME) return null;
  const bytes = size === message.length ? message : Buffer.from(message).toString('latin1');
  const head =
    length < TWO_BYTE_LENGTH
      ? String.fromCharCode(FINAL_TEXT_FRAME, length)
      : String.fromCharCode(FINAL_TEXT_FRAME, TWO_BYTE_LENGTH, length >> 8, length & 0xff);
  return head + ENGINE_MESSAGE + bytes;
}

/**
 * Writes a message straight to a WebSocket's TCP connection when nothing is waiting there. The bytes are the same, but
 * Engine.IO's queue, events and callbacks are left to the connections that are behind, which need them.
 */
export function writeDirectly(io: SocketServer): void {
  // A push to a room reaches each of its sockets as the same string.
  let last = { message: '', frame: frameOf('') };

  io.engine.on('connection', (connection: Connection) => {
    // One that began by polling has had many TCP connections, and its request is only the first.
    if (connection.transport.name !== 'websocket') return;
    const tcp = connection.request.socket;
    const queue = connection.write.bind(connection);
    connection.write = (message: unknown, options) => {
      // Engine.IO queues only while its transport is not writable, so nothing can be overtaken.
      const clear = connection.readyState === 'open' && connection.transport.writable && tcp.writableLength === 0;
      // Even to compare or measure a message copies it, and a tournament's can be a megabyte.
      const short = typeof message === 'string' && message.length < LONGEST_FRAME;
      if (!clear || !tcp.writable || !short) return queue(message, options);
      if (message !== last.message) last = { message, frame: frameOf(message) };
      if (!last.frame) return queue(message, options);
      tcp.write(last.frame, 'latin1');
      return connection;
    };
  });
}
