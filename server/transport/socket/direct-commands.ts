import type { EventEmitter } from 'node:events';
import type { Reply } from '../../../shared/protocol/errors.js';
import type { ClientSocket } from './client-socket.js';
import { acknowledgementText } from './encoder.js';
import { isOversized } from './parser.js';

/** A command as clients write it: an Engine.IO message, an event, the id of its acknowledgement, and then JSON. */
const COMMAND_HEAD = /^42(\d{0,15})(?=\["match:command",)/;

/** A request's name, its payload and, if it wants one, the function that acknowledges it. */
export type Request = [name: string, ...args: unknown[]];

/** The parts of Engine.IO's WebSocket transport that its types keep private. */
interface Transport {
  socket: EventEmitter;
  onData(message: string | Buffer): void;
}

/** Null for any other message, and for a command that cannot be read. */
function commandIn(message: string, connection: ClientSocket['conn']): Request | null {
  const [head, id] = COMMAND_HEAD.exec(message) ?? [];
  if (!head || isOversized(message)) return null;
  try {
    const request = JSON.parse(message.slice(head.length)) as Request;
    if (id) request.push((reply: Reply) => connection.write(acknowledgementText(Number(id), reply)));
    return request;
  } catch {
    return null;
  }
}

/**
 * Gives `hear` the commands to matches straight from a WebSocket, since they are nearly all that arrives. Engine.IO and
 * Socket.IO decode the rest as usual, and deal with whatever is malformed.
 */
export function hearCommandsDirectly(socket: ClientSocket, hear: (request: Request) => void): void {
  const { conn } = socket;
  if (conn.transport.name !== 'websocket') return;
  const transport = conn.transport as unknown as Transport;
  // The listener outlives the socket, and another socket may follow.
  transport.socket.removeAllListeners('message').on('message', (data: Buffer, isBinary: boolean) => {
    if (isBinary) return transport.onData(data);
    const message = data.toString();
    const command = socket.connected && conn.readyState === 'open' ? commandIn(message, conn) : null;
    return command ? hear(command) : transport.onData(message);
  });
}
